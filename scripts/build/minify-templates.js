import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';
import { edited } from './edit.js';

function* cssTemplates(node) {
  if (node?.type === 'TaggedTemplateExpression' && node.tag.name === 'css') yield node.quasi;
  else if (node && typeof node === 'object')
    for (const child of Object.values(node)) yield* cssTemplates(child);
}

/** Lit's plugin uses clean-css, which predates CSS nesting. esbuild, with no target, keeps modern CSS as it is. */
const minifyCss = () => ({
  name: 'minify-css',
  transform(code, id) {
    if (!id.endsWith('.ts') || !code.includes('css`')) return;
    return edited(code, (edit) => {
      for (const { start, end, quasis } of cssTemplates(this.parse(code))) {
        if (quasis.length > 1) this.error('A css template with a binding cannot be minified.', start);
        const result = transformSync(quasis[0].value.cooked, { loader: 'css', minify: true });
        for (const { text, location } of result.warnings)
          this.error(`${text}: ${location.lineText.trim()}`, start);
        edit.update(start, end, `\`${result.code.trim().replace(/\\|`|\$\{/g, '\\$&')}\``);
      }
    });
  },
});

/** Minifies Lit's `html`, `svg` and `css` templates. Goes after the types are stripped. */
export const minifyTemplates = () => [
  minifyLiterals({
    include: '**/*.ts',
    failOnError: true,
    options: {
      shouldMinifyCSS: () => false,
      // The defaults nest self-closing SVG tags, and drop CSS properties and empty attributes.
      minifyOptions: { keepClosingSlash: true, minifyCSS: false, removeEmptyAttributes: false },
    },
  }),
  minifyCss(),
];
