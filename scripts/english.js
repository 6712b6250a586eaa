// All the English, from the table's files and from each feature's.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './paths.js';

const source = join(root, 'src');
const isPhrases = (file) => /^i18n\/en\/(?!index)|\/phrases\.ts$/.test(file.replaceAll('\\', '/'));

async function readSection(file) {
  const [, title] = /^\/\*\* (.*?)[.:]/m.exec(readFileSync(join(source, file), 'utf8'));
  const [phrases] = Object.values(await import(pathToFileURL(join(source, file))));
  return { title, phrases };
}

const features = Object.values(await import(pathToFileURL(join(source, 'features/index.ts'))));

/** One `{ title, phrases }` for each file, titled by its first comment, and one for the labels of the features' buttons. */
export const sections = [
  {
    title: 'Buttons that open features',
    phrases: Object.assign({}, ...features.map(({ labels }) => labels)),
  },
  ...(await Promise.all(readdirSync(source, { recursive: true }).filter(isPhrases).sort().map(readSection))),
];

export const en = Object.assign({}, ...sections.map(({ phrases }) => phrases));
