// Two plugins that spare the module build a round trip each. On a slow phone a round trip costs as much as 30 kB.
import { edited } from './edit.js';

/** The names of the top-level variables that can change. Another chunk's copy of one would go stale. */
const variablesIn = (statements) =>
  statements
    .filter(({ type, kind }) => type === 'VariableDeclaration' && kind === 'let')
    .flatMap(({ declarations }) => declarations)
    .filter(({ init }) => init?.type !== 'ClassExpression')
    .map(({ id }) => id.name);

/**
 * Lets the entry hold the first board's code, instead of pointing to a chunk that does. The other chunks then cannot
 * import the entry: under a name such as `freecell-game.js?v=2` it is another module, and would run twice. So they
 * take what they share with it from a list on the global object. `publicNames` stay the entry's exports.
 */
export function selfContainedEntry(publicNames) {
  return {
    name: 'self-contained-entry',
    renderChunk(code, chunk, _, { chunks }) {
      const entry = Object.values(chunks).find(({ isEntry }) => isEntry);
      const list = `globalThis[Symbol.for('${entry.fileName}')]`;
      const { body } = this.parse(code);

      const offerShared = (text) => {
        const { start, end, specifiers } = body.findLast(({ type }) => type === 'ExportNamedDeclaration');
        const localOf = (name) => specifiers.find(({ exported }) => exported.name === name).local.name;
        const locals = entry.exports.map(localOf);
        const variable = variablesIn(body).find((name) => locals.includes(name));
        if (variable)
          this.error(`A part that loads later imports the variable ${variable}. Export a function.`);
        const exports = publicNames.map((name) => `${localOf(name)} as ${name}`);
        // The first release on a page defines the elements, so only its chunks ever load.
        text.update(start, end, `${list} ??= [${locals}];\nexport { ${exports} };`);
      };

      const takeShared = (text) => {
        const shared = (name) => `${list}[${entry.exports.indexOf(name)}]`;
        for (const { type, source, specifiers, start, end } of body) {
          if (source?.value !== `./${entry.fileName}`) continue;
          const places = specifiers.map(({ imported, local }) =>
            entry.exports.indexOf((imported ?? local).name),
          );
          const isImport = type === 'ImportDeclaration';
          const names = specifiers.map(({ local }, index) =>
            isImport ? local.name : `shared$${places[index]}`,
          );
          const taken = `const { ${places.map((place, index) => `${place}: ${names[index]}`)} } = ${list};`;
          const exports = isImport
            ? []
            : specifiers.map(({ exported }, i) => `${names[i]} as ${exported.name}`);
          text.update(start, end, isImport ? taken : `${taken} export { ${exports} };`);
        }
        // Rollup's form of a late import of a module that turned out to be in the entry.
        const late = new RegExp(`import\\('\\./${entry.fileName}'\\)\\.then\\(n => n\\.([\\w$]+)\\)`, 'g');
        text.replace(late, (_, name) => `Promise.resolve(${shared(name)})`);
        if (text.toString().includes(`./${entry.fileName}`))
          this.error(`${chunk.name} still imports the entry.`);
      };

      return edited(code, chunk.isEntry ? offerShared : takeShared);
    },
  };
}

/** Has each `import()` ask at once for the chunks that its own chunk imports. */
export const importsAtOnce = () => ({
  name: 'imports-at-once',
  renderDynamicImport({ chunk, getTargetChunkImports }) {
    const missing = (getTargetChunkImports() ?? []).filter(
      (imported) => !imported.chunk.isEntry && imported.chunk.moduleIds[0] !== chunk.moduleIds[0],
    );
    if (!missing.length) return null;
    const imports = missing.map(({ resolvedImportPath }) => `import(${resolvedImportPath})`);
    return { left: 'Promise.all([import(', right: `), ${imports}]).then(([module]) => module)` };
  },
});
