import type { Catalogue } from './phrase.js';

// Language files are separate scripts that may load before or after the game, so they meet on the global object.
export const LANGUAGE_ADDED = 'freecell-game-language';

type Registry = Map<string, Catalogue>;

export const languages = (): Registry =>
  ((globalThis as Record<symbol, Registry | undefined>)[Symbol.for(LANGUAGE_ADDED)] ??= new Map());

export const announceLanguage = (): void => void globalThis.dispatchEvent?.(new Event(LANGUAGE_ADDED));

export function addLanguage(lang: string, catalogue: Catalogue): void {
  languages().set(lang, catalogue);
  announceLanguage();
}
