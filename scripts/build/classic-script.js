/**
 * Lit records its versions on the global object, and looks there for patches meant for the host's own
 * copy of Lit. The script's copy does neither.
 */
export const privateLit = () => ({
  name: 'private-lit',
  transform(code, id) {
    if (!/node_modules[\\/](lit-html|lit-element|@lit)[\\/]/.test(id)) return;
    const local = code
      .replace(/\([\w$]+\.\w+Versions\?\?=\[\]\)\.push\("[^"]*"\)/g, 'void 0')
      .replace(/[\w$]+\.\w+(Polyfill|Hydrate)Support\b/g, '(void 0)')
      .replace(/[\w$]+\.(?=litPropertyMetadata\?\?=)/, '');
    return {
      code: local.includes('litPropertyMetadata??=') ? `let litPropertyMetadata;${local}` : local,
      map: null,
    };
  },
});

/** A page that is not in UTF-8 garbles anything else. Terser's own option leaves tagged templates alone. */
export const asciiOnly = () => ({
  name: 'ascii-only',
  renderChunk: (code) => ({
    code: code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    map: null,
  }),
});
