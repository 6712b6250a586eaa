// A real WordPress from Debian's packages, with a MariaDB of its own, both on the loopback address.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { unlessInstalled } from '../../../scripts/programs.js';
import { eventually } from '../../browser/support/until.js';
import { run, scratchFolder } from '../../package/project.js';

const WORDPRESS = '/usr/share/wordpress';
const MARIADB = '/usr/sbin/mariadbd';
export const PASSWORD = 'only-for-this-test';

/** For a test's `skip` option. */
export const unlessWordPress =
  (!existsSync(WORDPRESS) && 'needs WordPress (Debian package wordpress)') ||
  (!existsSync(MARIADB) && 'needs MariaDB (Debian package mariadb-server)') ||
  unlessInstalled('php', 'php-cli');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const configuration = (origin, databasePort, log) => `<?php
define( 'DB_HOST', '127.0.0.1:${databasePort}' );
define( 'DB_NAME', 'wordpress' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'WP_HOME', '${origin}' );
define( 'WP_SITEURL', '${origin}' );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );
define( 'FS_METHOD', 'direct' );
define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'WP_DEBUG_LOG', '${log}' );
$table_prefix = 'wp_';
// The installer would send an email.
function wp_mail() {}
require_once ABSPATH . 'wp-settings.php';
`;

/** Has the users `admin`, `author`, and the subscribers `ann` and `bob`. No avatars, which the browser would fetch from elsewhere. */
const INSTALL = `
define( 'WP_INSTALLING', true );
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install( 'The Lantern', 'admin', 'admin@example.com', false, '', '${PASSWORD}' );
wp_insert_user( array( 'user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author' ) );
foreach ( array( 'ann', 'bob' ) as $name ) wp_create_user( $name, '${PASSWORD}' );
update_option( 'show_avatars', 0 );`;

/** The least that a classic theme is: unlike a block theme, it writes the head before it renders the post.
 * Its template also writes the option `footer`. */
function addClassicTheme(site) {
  const theme = join(site, 'wp-content/themes/classic');
  mkdirSync(theme);
  writeFileSync(join(theme, 'style.css'), '/* Theme Name: Classic */');
  writeFileSync(
    join(theme, 'index.php'),
    `<!doctype html><html <?php language_attributes(); ?>><head><?php wp_head(); ?></head>
    <body><?php the_post(); the_content(); echo do_shortcode( get_option( 'footer' ) ); wp_footer(); ?></body></html>`,
  );
}

/** `stop` ends the servers, and may be called whether or not `start` has succeeded. */
export class WordPress {
  #folder = scratchFolder();
  #site = join(this.#folder, 'site');
  #servers = [];
  log = join(this.#folder, 'debug.log');
  origin;

  async start() {
    const [databasePort] = await Promise.all([this.#startDatabase(), this.#copyFiles()]);
    const address = `127.0.0.1:${await freePort()}`;
    this.origin = `http://${address}`;
    writeFileSync(join(this.#site, 'wp-config.php'), configuration(this.origin, databasePort, this.log));
    await run(this.#site, 'php', '-r', INSTALL);
    this.#serve('php', '-d', 'opcache.enable_cli=1', '-S', address, '-t', this.#site);
    await eventually(() => fetch(`${this.origin}/readme.html`));
  }

  /** Runs PHP inside the site, as a command-line tool would. */
  evaluate(code) {
    return run(this.#site, 'php', '-r', `require 'wp-load.php'; ${code}`);
  }

  async stop() {
    const running = this.#servers.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode);
    await Promise.all(running.map((server) => server.kill() && once(server, 'exit')));
  }

  #serve(program, ...args) {
    this.#servers.push(spawn(program, args, { stdio: 'ignore' }));
  }

  async #copyFiles() {
    // Debian links some files to other packages.
    await run(this.#folder, 'cp', '--recursive', '--dereference', WORDPRESS, this.#site);
    addClassicTheme(this.#site);
  }

  async #startDatabase() {
    const port = await freePort();
    const socket = `--socket=${join(this.#folder, 'socket')}`;
    const data = [
      '--no-defaults',
      `--datadir=${join(this.#folder, 'data')}`,
      `--user=${userInfo().username}`,
    ];
    await run(this.#folder, 'mariadb-install-db', ...data, '--auth-root-authentication-method=normal');
    this.#serve(MARIADB, ...data, socket, '--bind-address=127.0.0.1', `--port=${port}`);
    const client = ['--no-defaults', socket, '--user=root'];
    await eventually(() => run(this.#folder, 'mariadb', ...client, '--execute=CREATE DATABASE wordpress'));
    return port;
  }
}
