import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import colourNames from 'color-name';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { attributesOf, COLOURS } from '../attributes.js';
import { dist, root } from '../paths.js';

/** A zip holds local times, so a fixed local date gives the same bytes in every time zone. */
const MODIFIED = new Date(2026, 0, 1, 12);
const SOURCE = join(root, 'wordpress');

const namesIn = (base, folder) => readdirSync(join(base, folder)).map((name) => `${folder}/${name}`);
const read = (base, names) => names.sort().map((name) => [name, readFileSync(join(base, name), 'utf8')]);

/** WordPress's optimisers break modern code when they minify it, and skip a file with such a name. */
const minifiedName = (name) => name.replace(/\.js$/, '.min.js');

/** What the PHP needs to know of the elements. */
function facts() {
  const elements = ['game', 'solver', 'teaser'];
  const names = (attributes) => attributes.map(({ name }) => name);
  const inPosts = (element) => names(attributesOf(element).filter(({ hostOnly }) => !hostOnly));
  return {
    attributes: Object.fromEntries(elements.map((element) => [`freecell-${element}`, inPosts(element)])),
    hostOnly: names(elements.flatMap(attributesOf).filter(({ hostOnly }) => hostOnly)),
    colours: names(COLOURS),
    colourNames: [...Object.keys(colourNames), 'transparent'],
    languages: readdirSync(join(dist, 'locales')).map((name) => basename(name, '.js')),
  };
}

/** The builds for browsers with their licences. Source maps stay out: by default PHP takes uploads of up to 2 MB. */
function builtFiles() {
  const modules = readdirSync(join(dist, 'module'));
  const renamed = (name) => (modules.includes(name) ? minifiedName(name) : name);
  const oneFile = readdirSync(dist).filter((name) =>
    /^freecell-(game|teaser|screenshots)\.(js|css)/.test(name),
  );
  const names = [...oneFile, ...namesIn(dist, 'locales'), ...namesIn(dist, 'module')];
  return read(
    dist,
    names.filter((name) => !name.endsWith('.map')),
  ).map(([name, text]) => {
    const code = text.replace(/^\/\/# sourceMappingURL=.*/m, '');
    const imported = /(?<=["'`/])[\w-]+\.js(?=["'`])/g;
    return [minifiedName(name), name.startsWith('module/') ? code.replace(imported, renamed) : code];
  });
}

const bundled = (entry) =>
  buildSync({ entryPoints: [join(SOURCE, entry)], bundle: true, minify: true, write: false }).outputFiles[0]
    .text;

/** The WordPress plugin as a zip: the folder `wordpress/`, and the built scripts with their languages. */
export function wordpressPlugin() {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const own = [
    'freecell-game.php',
    'uninstall.php',
    'readme.txt',
    'block.json',
    ...namesIn(SOURCE, 'includes'),
  ];
  const files = [
    ...read(SOURCE, own).map(([name, text]) => [name, text.replace('{{version}}', version)]),
    ['build.json', JSON.stringify(facts())],
    ['loader.min.js', bundled('loader/index.js')],
    ['editor.min.js', bundled('editor.js')],
    ...builtFiles(),
    ...read(root, ['LICENSE']),
  ];
  const contents = Object.fromEntries(files.map(([name, text]) => [name, Buffer.from(text)]));
  return zipSync({ 'freecell-game': contents }, { level: 9, mtime: MODIFIED });
}
