// Writes custom-elements.json from the elements' JSDoc. With --check, only says whether it is current.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { root } from './paths.js';

const PUBLIC_TAGS = { FreecellGame: 'freecell-game', FreecellSolver: 'freecell-solver' };
const MODULE = 'dist/index.js';
// Called by the browser, by Lit or by the DOM's own callers: public in the code, but not our API.
const INHERITED = /^(\w+Callback|render|styles|(add|remove)EventListener)$/;

const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && !INHERITED.test(name);

function analyse() {
  const modules = readdirSync(join(root, 'src/host/elements'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `src/host/elements/${file.replaceAll('\\', '/')}`)
    .sort()
    .map((path) => {
      const source = readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
      return ts.createSourceFile(path, source, ts.ScriptTarget.ES2022, true);
    });
  return create({ modules, plugins: litPlugin() });
}

/** The analyzer lists every module and member. Hosts see two classes in one module. */
function publicPart({ schemaVersion, modules }) {
  const classes = modules.flatMap((module) => module.declarations);
  const declarations = Object.entries(PUBLIC_TAGS).map(([name, tagName]) => {
    const found = classes.find((declaration) => declaration.name === name);
    if (!found) throw new Error(`src/host/elements has no class ${name}.`);
    return {
      ...found,
      members: found.members.filter(isPublic),
      // The analyzer also reads `new CustomEvent(type)` as an event, and repeats an attribute's name.
      events: found.events.filter((event) => event.description),
      attributes: found.attributes.map((attribute) => ({ ...attribute, attribute: undefined })),
      superclass: { name: 'LitElement', package: 'lit' },
      tagName,
      customElement: true,
    };
  });
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: MODULE } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
  ]);
  return { schemaVersion, modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }] };
}

const withoutInnerClasses = (key, value) => (key === 'inheritedFrom' ? undefined : value);
const manifest = `${JSON.stringify(publicPart(analyse()), withoutInnerClasses, 2)}\n`;
const file = join(root, 'custom-elements.json');

if (!process.argv.includes('--check')) writeFileSync(file, manifest);
else if (!existsSync(file) || readFileSync(file, 'utf8').replaceAll('\r\n', '\n') !== manifest) {
  console.error('custom-elements.json is out of date. Run `npm run manifest`.');
  process.exit(1);
}
