// The game, the teaser and the language files are separate scripts that load in any order, so they meet on the
// global object.
import type { Catalogue, Phrases } from './phrase.js';

export const LANGUAGE_ADDED = 'freecell-game-language';

const sharedMap = <Value>(name: string): Map<string, Value> =>
  ((globalThis as Record<symbol, Map<string, Value> | undefined>)[Symbol.for(name)] ??= new Map());

/** The language files, by language. */
export const languages = (): Map<string, Catalogue> => sharedMap(LANGUAGE_ADDED);

/** The phrases that the host has added, by language tag. They are kept apart, so that a later file replaces none. */
export const addedPhrases = (): Map<string, Phrases> => sharedMap('freecell-game-phrases');

export const announceLanguage = (): void => void globalThis.dispatchEvent?.(new Event(LANGUAGE_ADDED));

export function addLanguage(lang: string, catalogue: Catalogue): void {
  languages().set(lang, catalogue);
  announceLanguage();
}
