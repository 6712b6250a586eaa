import type { PhraseKey } from '../engine/message.js';
import type { Phrase, Phrases } from './phrase.js';
import { addedPhrases, announceLanguage, languages } from './registry.js';
import { Words } from './words.js';

/**
 * The English phrases loaded so far. The table and its features add theirs as they load, so the teaser need not
 * carry them. Other languages have this as their prototype, and so see later additions.
 */
const english = {} as Record<PhraseKey, Phrase>;

export const ENGLISH = new Words<PhraseKey>('en', english);

const added = addedPhrases();
let lastUsed: { sources: unknown[]; words: Words<PhraseKey> } | undefined;

const localeOf = (tag: string): Intl.Locale => new Intl.Locale(tag.trim().replaceAll('_', '-'));

/** The locale of the longest valid start of a tag. WordPress's `pt-PT-ao90` is not valid as a whole. */
function nearestLocale(tag: string): Intl.Locale | undefined {
  try {
    return localeOf(tag);
  } catch {
    const shorter = tag.replace(/[-_][^-_]*$/, '');
    return shorter === tag ? undefined : nearestLocale(shorter);
  }
}

const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;

const formsOf = (phrase: Phrase): unknown[] =>
  typeof phrase === 'string' ? [phrase] : Object.values(phrase);

/**
 * Whether a host's phrase is usable. A `|` list must be as long as the English one, or a button or a suit would
 * have no name. An unknown key passes, since its feature may be yet to load.
 */
function fits(key: string, phrase: Phrase): boolean {
  if (!/^[a-z]/.test(key) || !(typeof phrase === 'string' || phrase?.other)) return false;
  const items = String(formsOf(english[key as PhraseKey] ?? '')[0]).split('|').length;
  return formsOf(phrase).every(
    (form) => typeof form === 'string' && (items < 2 || form.split('|').length === items),
  );
}

const fitting = (phrases: Phrases): Phrases =>
  Object.fromEntries(Object.entries(phrases ?? {}).filter(([key, phrase]) => fits(key, phrase)));

/** Takes the English of a feature, against which the host's phrases for it can now be checked. */
export function addEnglish(phrases?: Readonly<Record<string, Phrase>>): void {
  Object.assign(english, phrases);
  for (const [tag, own] of added) added.set(tag, fitting(own));
  if (added.size) announceLanguage();
}

/** Throws RangeError if `tag` is no language tag. */
export function addPhrases(tag: string, phrases: Phrases): void {
  const { baseName } = localeOf(String(tag));
  added.set(baseName, { ...added.get(baseName), ...fitting(phrases) });
  announceLanguage();
}

/** The words for a language tag, or English. Asked twice, it gives the same object unless phrases have been added. */
export function wordsIn(tag = 'en'): Words<PhraseKey> {
  // Plain English needs no `Intl`, which is slow to start.
  if (tag === 'en' && !added.size) return ENGLISH;
  const locale = nearestLocale(tag);
  if (!locale) return wordsIn();
  const { language, baseName } = locale;
  const script = scriptOf(baseName);
  // A language's file is in its usual script, so Simplified Chinese is not for `zh-TW`.
  const file = script === scriptOf(language) ? languages().get(language) : undefined;
  const layers = [file, ...[language, `${language}-${script}`, baseName].map((name) => added.get(name))];
  if (language !== 'en' && !layers.some(Boolean)) return wordsIn();

  const sources = [baseName, added.get('en'), ...layers];
  if (!lastUsed || lastUsed.sources.some((source, index) => source !== sources[index])) {
    // The whole tag is kept, so that en-GB and pt-BR get their own dates and numbers.
    lastUsed = {
      sources,
      words: new Words<PhraseKey>(
        baseName,
        Object.assign(Object.create(english), added.get('en'), ...layers),
      ),
    };
  }
  return lastUsed.words;
}
