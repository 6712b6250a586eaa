import { edited } from './edit.js';

const ID = '\0like-with-like';

/** The groups of modules, in the order that they take in the file. The rest follow as the entry imports them. */
const GROUPS = [
  /\/node_modules\//,
  /\.css\.ts$/,
  /\/phrases\.ts$|\/i18n\/en\//,
  /\/deck\/(courts|pips|suits)|\/icons\.ts$/,
  /\/engine\/readers\//,
  /\.inline-function$/,
  ...['engine', 'i18n', 'storage', 'game', 'ui', 'table', 'features'].map((name) => RegExp(`/src/${name}/`)),
];

/**
 * Puts styles beside styles, phrases beside phrases, and each folder's code together. gzip looks back only 32 kB, so
 * this saves about 3% of the one-file script. A module still runs after all that it imports.
 */
export function likeWithLike({ inlineDynamicImports }) {
  let entry;
  return {
    name: 'like-with-like',
    transform(code, id) {
      if (!this.getModuleInfo(id).isEntry) return null;
      entry = id;
      return edited(code, (text) => text.prepend(`import ${JSON.stringify(ID)};`));
    },
    resolveId: (id, importer) => (id === ID || importer === ID ? id : null),
    async load(id) {
      if (id !== ID) return null;
      const found = new Set([ID]);
      const visit = async (each) => {
        if (found.has(each)) return;
        found.add(each);
        const module = await this.load({ id: each, resolveDependencies: true });
        for (const next of module.importedIds) await visit(next);
        if (inlineDynamicImports) for (const next of module.dynamicallyImportedIds) await visit(next);
      };
      await visit(entry);
      const inOrder = GROUPS.flatMap((group) =>
        [...found].filter((each) => group.test(each.replaceAll('\\', '/'))),
      );
      return inOrder.map((each) => `import ${JSON.stringify(each)};`).join('\n');
    },
  };
}
