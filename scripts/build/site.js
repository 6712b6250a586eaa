// Builds dist/site/ from src/host/site/ and the rest of dist/, which must be built first.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build as esbuild } from 'esbuild';
import { rollup } from 'rollup';
import { tsImport } from 'tsx/esm/api';
import { injectManifest } from 'workbox-build';
import { dist, root } from '../paths.js';
import { inlineFunction } from './inline-function.js';
import { bannerNaming, licences, licenceText } from './licences.js';
import { minify } from './minify.js';
import { minifyTemplates } from './minify-templates.js';
import { typescript } from './typescript.js';

const source = join(root, 'src/host/site');
const site = join(dist, 'site');

/** What the site's pages load from the build, and what the studio's code leads to. */
const FROM_BUILD = /^(freecell-.*|embed\.html.*|locales|module)$/;

/** Most social networks want a picture's whole address, which only the site's owner knows. */
const address = process.env.FREECELL_SITE_URL?.replace(/\/?$/, '/');
const absolute = (file) => (address ? new URL(file, address).href : file);

/** Adds what every page has: the installable app, and a social card with the page's own title and description. */
function finishPage(html) {
  const [, title] = /<title>(.*?)<\/title>/s.exec(html);
  const [, description] = /name="description"\s+content="(.*?)"/s.exec(html);
  const shared = [
    `<meta property="og:title" content="${title}" />`,
    `<meta property="og:description" content="${description}" />`,
    '<meta property="og:type" content="website" />',
    `<meta property="og:image" content="${absolute('social.png')}" />`,
    '<meta name="twitter:card" content="summary_large_image" />',
    '<link rel="apple-touch-icon" href="icon-square.png" />',
    '<link rel="manifest" href="manifest.webmanifest" />',
    '<script type="module" src="scripts/offline.js"></script>',
  ];
  return html
    .replace(/src="([\w-]+)\.ts"/g, 'src="scripts/$1.js"')
    .replace('</head>', () => `${shared.map((line) => `  ${line}\n  `).join('')}</head>`);
}

async function bundleScripts(input) {
  const bundle = await rollup({
    input,
    plugins: [
      inlineFunction({ isFinal: true }),
      typescript(),
      minifyTemplates(),
      licences(),
      nodeResolve({ browser: true }),
    ],
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  await bundle.write({ dir: join(site, 'scripts'), plugins: [minify({ module: true })] });
  await bundle.close();
}

async function drawPictures() {
  const load = (path) => tsImport(`../../src/${path}.ts`, import.meta.url);
  const [{ drawPicture }, { LOOKS }, { deal }] = await Promise.all(
    ['host/site/studio/picture', 'engine/deck/draw-board', 'engine/rules/deal'].map(load),
  );
  const icon = readFileSync(join(source, 'icon.svg'), 'utf8');
  const pictures = {
    'icon-192.png': [icon, 192],
    'icon-512.png': [icon, 512],
    // A phone cuts this one to its own shape.
    'icon-square.png': [icon.replace(' rx="20"', ''), 512],
    'social.png': [drawPicture(deal(617), LOOKS.classic, 'social'), 1200],
  };
  for (const [name, [svg, value]] of Object.entries(pictures)) {
    const options = { fitTo: { mode: 'width', value }, font: { loadSystemFonts: false } };
    writeFileSync(join(site, name), new Resvg(svg, options).render().asPng());
  }
}

/** Writes the service worker of a finished site, with the list of its files. */
export async function writeServiceWorker(folder) {
  const worker = join(folder, 'sw.js');
  const bundled = join(folder, 'sw.bundled');
  const { metafile } = await esbuild({
    entryPoints: [join(source, 'sw.ts')],
    outfile: bundled,
    bundle: true,
    minify: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: { js: bannerNaming('sw.js.LICENSE.txt') },
    absWorkingDir: root,
    metafile: true,
  });
  const bundledFiles = Object.keys(metafile.inputs).map((file) => join(root, file));
  writeFileSync(`${worker}.LICENSE.txt`, licenceText(bundledFiles));
  const { warnings } = await injectManifest({
    swSrc: bundled,
    swDest: worker,
    globDirectory: folder,
    globPatterns: ['**/*.{html,css,js,svg,webmanifest}', 'icon-*.png'],
  });
  rmSync(bundled);
  if (warnings.length) throw new Error(warnings.join('\n'));
}

export async function buildSite() {
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site);
  for (const name of readdirSync(dist).filter((each) => FROM_BUILD.test(each)))
    cpSync(join(dist, name), join(site, name), { recursive: true, filter: (file) => !file.endsWith('.map') });

  const scripts = new Set([join(source, 'offline.ts')]);
  for (const name of readdirSync(source)) {
    const file = join(source, name);
    if (/\.(css|svg|webmanifest)$/.test(name)) cpSync(file, join(site, name));
    if (!name.endsWith('.html')) continue;
    const html = readFileSync(file, 'utf8');
    for (const [, script] of html.matchAll(/src="([\w-]+\.ts)"/g))
      scripts.add(join(source, basename(script)));
    writeFileSync(join(site, name), finishPage(html));
  }
  await Promise.all([bundleScripts([...scripts]), drawPictures()]);
  await writeServiceWorker(site);
}
