// Writes docs/phrases.md from the English catalogue. With --check, only says whether it is current.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sections } from './english.js';
import { root } from './paths.js';

const INTRODUCTION = `# Phrases

The keys that [\`addPhrases\`](publishing.md) takes, with their English. \`npm run phrases\` writes this page.

- \`{name}\` is filled in by the game. Any may be left out or moved.
- A phrase is a string, or an object with one for each plural form of its \`{count}\`: \`other\`, and any of \`zero\`,
  \`one\`, \`two\`, \`few\` and \`many\`. The tables show \`other\`.
- \`|\` parts the items of a list. A list with another number of items than the English one is ignored.
`;

function section({ title, phrases }) {
  const rows = Object.entries(phrases).map(
    ([key, phrase]) => `| \`${key}\` | ${(phrase.other ?? phrase).replaceAll('|', '\\|')} |`,
  );
  return [`## ${title}`, '', '| Key | English |', '| --- | --- |', ...rows, ''].join('\n');
}

const page = [INTRODUCTION, ...sections.map(section)].join('\n');
const path = join(root, 'docs/phrases.md');

if (!process.argv.includes('--check')) writeFileSync(path, page);
else if (readFileSync(path, 'utf8').replaceAll('\r\n', '\n') !== page) {
  console.error('docs/phrases.md is out of date. Run `npm run phrases`.');
  process.exit(1);
}
