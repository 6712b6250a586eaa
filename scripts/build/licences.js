// rollup-plugin-license would miss Comlink, which reaches a bundle inside the worker's inlined function.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../paths.js';
import { edited } from './edit.js';

const packageIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The folder of the package that a file belongs to, if it is not one of ours. */
const packageFolderOf = (file) =>
  /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(file.replaceAll('\\', '/'))?.[1];

function licenceOf(folder) {
  const { name, version, license } = packageIn(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence text to ship with it.`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trimEnd());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Our licence, and then that of each package to which one of these files belongs. */
export function licenceText(files) {
  const folders = [...new Set(files.flatMap((file) => packageFolderOf(file) ?? []))].sort();
  return `${[root, ...folders].map(licenceOf).join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

export const bannerNaming = (licenceFile) =>
  `/*! freecell-game ${packageIn(root).version}. Licences: ${licenceFile} */\n`;

/** The files of which some code is left in a chunk. */
export const filesIn = ({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength);

/**
 * Where a build holds other packages' code, writes their licences to `<entry>.LICENSE.txt`. The entry, and each chunk
 * with such code, gets a banner that names that file.
 */
export function licences() {
  const foreignFiles = (context, chunks) =>
    chunks
      .flatMap(filesIn)
      .flatMap((id) => context.getModuleInfo(id)?.meta.inlinedFiles ?? id)
      .filter(packageFolderOf);
  const fileFor = (chunks) => `${chunks.find(({ isEntry }) => isEntry).fileName}.LICENSE.txt`;
  return {
    name: 'licences',
    renderChunk: {
      // After the minifier, which drops comments.
      order: 'post',
      handler(code, chunk, _, meta) {
        const chunks = Object.values(meta.chunks);
        if (!foreignFiles(this, chunk.isEntry ? chunks : [chunk]).length) return null;
        const path = posix.relative(posix.dirname(chunk.fileName), fileFor(chunks));
        return edited(code, (text) => text.prepend(bannerNaming(path)));
      },
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const files = foreignFiles(this, chunks);
      if (files.length)
        this.emitFile({ type: 'asset', fileName: fileFor(chunks), source: licenceText(files) });
    },
  };
}
