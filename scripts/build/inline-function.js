import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { sourceFile, typescript } from './typescript.js';

const QUERY = '?inline';
// Vite has its own ideas about ids that end in `?inline` or `.ts`, so ours ends in neither.
const idOf = (file) => `\0${file}.inline-function`;
const fileOf = (id) => /^\0(.*)\.inline-function$/.exec(id)?.[1];

/**
 * `import kernel from './kernel.js?inline'` gives a function that holds the module with all its imports
 * and returns its exports. It refers to nothing outside itself, so one copy of the code serves both to be
 * called and, as text, to start a worker. Works in Rollup and in Vite.
 */
export function inlineFunction() {
  return {
    name: 'inline-function',
    enforce: 'pre',
    resolveId(specifier, importer) {
      if (!specifier.endsWith(`.js${QUERY}`)) return;
      const file = sourceFile(specifier.slice(0, -QUERY.length), importer);
      return file && idOf(file);
    },
    async load(id) {
      const input = fileOf(id);
      if (!input) return;
      const bundle = await rollup({
        input,
        plugins: [typescript(), nodeResolve()],
        onwarn: (warning) => this.error(warning.message),
      });
      const { output } = await bundle.generate({ format: 'es', inlineDynamicImports: true });
      for (const file of bundle.watchFiles) this.addWatchFile(file);
      await bundle.close();

      const { code } = output[0];
      const last = this.parse(code).body.at(-1);
      if (last?.type !== 'ExportNamedDeclaration') this.error(`${input} has no named exports.`);
      const members = last.specifiers.map(({ exported, local }) => `${exported.name}: ${local.name}`);
      return `export default function () {\n${code.slice(0, last.start)}\nreturn { ${members.join(', ')} };\n}`;
    },
  };
}
