import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { dist, root } from '../paths.js';

/** A zip holds local times, so a fixed local date gives the same bytes in every time zone. */
const MODIFIED = new Date(2026, 0, 1, 12);

/** The WordPress plugin as a zip: the folder `wordpress/`, and the built script with its languages. */
export function wordpressPlugin() {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const source = join(root, 'wordpress');
  const read = (folder, names) => names.sort().map((name) => [name, readFileSync(join(folder, name))]);
  const locales = readdirSync(join(dist, 'locales')).map((name) => `locales/${name}`);
  const files = Object.fromEntries([
    ...read(source, ['freecell-game.php', 'block.json', 'editor.js']),
    ...read(dist, ['freecell-game.js', 'freecell-game.js.LICENSE.txt', 'freecell-game.css', ...locales]),
    ...read(root, ['LICENSE']),
  ]);
  files['freecell-game.php'] = Buffer.from(`${files['freecell-game.php']}`.replace('{{version}}', version));
  return zipSync({ 'freecell-game': files }, { level: 9, mtime: MODIFIED });
}
