import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { transform } from 'esbuild';
import { root } from '../paths.js';

/** The TypeScript file behind an import such as `./card.js`. */
export function sourceFile(specifier, importer) {
  if (!importer || !specifier.startsWith('.')) return;
  const file = resolve(dirname(importer), specifier.replace(/\.js$/, '.ts'));
  return existsSync(file) ? file : undefined;
}

/** Strips types without checking them, which is tsc's job and takes ten times as long. */
export function typescript() {
  const tsconfigRaw = readFileSync(join(root, 'tsconfig.json'), 'utf8');
  return {
    name: 'typescript',
    resolveId: sourceFile,
    async transform(source, id) {
      if (!id.endsWith('.ts')) return;
      const { code } = await transform(source, {
        loader: 'ts',
        target: 'es2022',
        sourcefile: id,
        tsconfigRaw,
      });
      return { code, map: null };
    },
  };
}
