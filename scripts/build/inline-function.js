// Bundles a worker's module as a function. Rollup's worker plugins give only a file or text: a file cannot start a
// worker from another origin, and text cannot run on a page that forbids workers.
import { dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { filesIn } from './licences.js';
import { minifyCode } from './minify.js';
import { typescript } from './typescript.js';

const SUFFIX = '.js?inline';
// Vite has its own ideas about ids that end in `?inline` or `.ts`, so ours ends in neither.
const idOf = (file) => `\0${file}.inline-function`;
const fileOf = (id) => /^\0(.*)\.inline-function$/.exec(id)?.[1];

/** The code of a function that holds a module with all its imports, and returns its exports; and their files. */
async function bundleAsFunction(input, context) {
  const bundle = await rollup({
    input,
    plugins: [typescript(), nodeResolve()],
    onwarn: (warning) => context.error(warning.message),
  });
  const { output } = await bundle.generate({ format: 'es', inlineDynamicImports: true });
  for (const file of bundle.watchFiles) context.addWatchFile(file);
  await bundle.close();

  const { code } = output[0];
  const last = context.parse(code).body.at(-1);
  if (last?.type !== 'ExportNamedDeclaration') context.error(`${input} has no named exports.`);
  const members = last.specifiers.map(({ exported, local }) => `${exported.name}: ${local.name}`);
  return {
    code: `function () {\n${code.slice(0, last.start)}\nreturn { ${members.join(', ')} };\n}`,
    files: filesIn(output[0]),
  };
}

/**
 * `import kernel, { source } from './kernel.js?inline'` gives a function that runs the module and returns
 * its exports, and that function's code as text. Works in Rollup and in Vite.
 *
 * With `isFinal`, the text is read from the function at run time, so the code ships once. That is safe only
 * if no bundler comes after ours: one that lowers syntax or keeps names adds calls to helpers that live
 * outside the function. Otherwise the text is a string literal, which no bundler rewrites.
 */
export function inlineFunction({ isFinal = false } = {}) {
  return {
    name: 'inline-function',
    enforce: 'pre',
    resolveId(specifier, importer) {
      if (specifier.endsWith(SUFFIX))
        return idOf(resolve(dirname(importer), specifier.replace(SUFFIX, '.ts')));
    },
    async load(id) {
      if (!fileOf(id)) return;
      const { code, files } = await bundleAsFunction(fileOf(id), this);
      const source = isFinal ? 'String(run)' : JSON.stringify(minified(code));
      return {
        code: `const run = ${code};\nexport default run;\nexport const source = ${source};`,
        meta: { inlinedFiles: files },
      };
    },
  };
}

function minified(expression) {
  // A function that nothing uses would be dropped, so it is minified as an argument.
  const code = minifyCode(`use(${expression})`);
  return code.slice('use('.length, code.lastIndexOf(')'));
}
