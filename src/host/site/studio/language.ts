// The studio itself is in English. Its preview, pictures and sheet are in the language that the editor chose.
import { phrases as readerPhrases } from '../../../engine/readers/phrases.js';
import { en } from '../../../i18n/en/index.js';
import { addEnglish, ENGLISH, wordsIn } from '../../../i18n/languages.js';
import { phrases as puzzlePhrases } from '../../../table/puzzle/phrases.js';
import type { GameWords } from '../../../ui/formats.js';
import { phrases as teaserPhrases } from '../../teaser/phrases.js';
import { phrases as sheetPhrases } from './phrases.js';

export { ENGLISH };

addEnglish({ ...en, ...readerPhrases, ...puzzlePhrases, ...teaserPhrases, ...sheetPhrases });

/** The name of a language's file, without its ending. English has none. */
export function localeFileOf(lang = 'en'): string | undefined {
  const [language] = lang.split('-');
  return language === 'en' ? undefined : `locales/${language}`;
}

const loading = new Map<string, Promise<void>>();

function load(file: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: `${file}.js` });
    script.onload = () => resolve();
    script.onerror = () => {
      loading.delete(file);
      reject(new Error('The language could not be loaded.'));
    };
    document.head.append(script);
  });
}

/** Loads a language's file, which every element on the page then uses too. */
export async function loadWords(lang?: string): Promise<GameWords> {
  const file = localeFileOf(lang);
  if (file && !loading.has(file)) loading.set(file, load(file));
  if (file) await loading.get(file);
  return wordsIn(lang);
}
