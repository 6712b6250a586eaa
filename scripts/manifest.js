// Writes custom-elements.json and the properties' types, from src/host/attributes.ts and the elements' JSDoc.
// With --check, only says whether they are current.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { attributesOf, COLOURS } from './attributes.js';
import { root } from './paths.js';

/** Each public element's source, and the package's module that exports it. */
const ELEMENTS = [
  { element: 'game', source: 'src/host/elements/freecell-game.ts', module: 'dist/index.js' },
  { element: 'solver', source: 'src/host/elements/freecell-solver.ts', module: 'dist/index.js' },
  { element: 'teaser', source: 'src/host/teaser/freecell-teaser.ts', module: 'dist/teaser.js' },
];

/** For each kind of attribute, the type that its property gives and the types that it takes. */
const TYPES = {
  text: { gives: 'string | null', takes: 'string' },
  flag: { gives: 'boolean', takes: 'boolean | string' },
  number: { gives: 'number | null', takes: 'number | string' },
  deal: { gives: 'number | null', takes: 'number | string' },
  theme: { gives: 'Theme', takes: 'Theme | (string & {})' },
  moves: { gives: 'string | null', takes: 'string | readonly string[]' },
};

const read = (path) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const propertiesOf = (element) => attributesOf(element).filter(({ kind }) => kind !== 'native');

/** These are written out because a mapped type cannot give a property one type to read and another to write. */
function propertyTypes() {
  const accessors = ({ property, kind, description }) => `  /** ${description} */
  get ${property}(): ${TYPES[kind].gives};
  set ${property}(value: ${TYPES[kind].takes} | null | undefined);\n`;
  const interfaces = ['game', 'solver', 'teaser'].map(
    (element) =>
      `export interface ${capitalised(element)}Properties {\n${propertiesOf(element).map(accessors).join('')}}\n`,
  );
  return `// Written by \`npm run manifest\` from ../attributes.ts. Make changes there.
import type { Theme } from '../../engine/deck/themes.js';\n\n${interfaces.join('\n')}`;
}

// Called by the browser, by Lit or by the DOM's own callers: public in the code, but not our API.
const INHERITED = /^(\w+Callback|render|styles|(add|remove)EventListener)$/;
const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && !INHERITED.test(name);

function declarationOf({ element, source }) {
  const name = `Freecell${capitalised(element)}`;
  const file = ts.createSourceFile(source, read(source), ts.ScriptTarget.ES2022, true);
  const [{ declarations }] = create({ modules: [file], plugins: litPlugin() }).modules;
  const found = declarations.find((declaration) => declaration.name === name);
  if (!found) throw new Error(`${source} has no class ${name}.`);

  const typeOf = (kind) => ({ text: TYPES[kind]?.gives ?? 'string' });
  const fields = propertiesOf(element).map(({ name, property, kind, description }) => ({
    kind: 'field',
    name: property,
    type: typeOf(kind),
    description,
    attribute: name,
  }));
  return {
    ...found,
    // Storybook throws where a list is missing.
    cssParts: found.cssParts ?? [],
    slots: found.slots ?? [],
    cssProperties: [
      ...COLOURS.map(({ name, description }) => ({ description, name: `--freecell-${name}` })),
      ...(found.cssProperties ?? []),
    ],
    members: [...fields, ...found.members.filter(isPublic)],
    // The analyzer also reads `new CustomEvent(type)` as an event.
    events: found.events.filter((event) => event.description),
    attributes: attributesOf(element).map(({ name, property, kind, description }) => ({
      name,
      type: typeOf(kind),
      description,
      fieldName: kind === 'native' ? undefined : property,
    })),
    superclass: { name: 'LitElement', package: 'lit' },
    tagName: `freecell-${element}`,
    customElement: true,
  };
}

function moduleAt(path) {
  const declarations = ELEMENTS.filter(({ module }) => module === path).map(declarationOf);
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: 'javascript-module', path, declarations, exports };
}

const modules = [...new Set(ELEMENTS.map(({ module }) => module))].map(moduleAt);
const FILES = {
  'custom-elements.json': `${JSON.stringify({ schemaVersion: '1.0.0', modules }, null, 2)}\n`,
  'src/host/elements/property-types.ts': propertyTypes(),
};

for (const [path, text] of Object.entries(FILES)) {
  if (!process.argv.includes('--check')) writeFileSync(join(root, path), text);
  else if (!existsSync(join(root, path)) || read(path) !== text) {
    console.error(`${path} is out of date. Run \`npm run manifest\`.`);
    process.exitCode = 1;
  }
}
