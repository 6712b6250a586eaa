import type { PhraseKey } from '../engine/message.js';

/**
 * A text with `{placeholders}`, or one for each plural form of its `{count}`. `single` is for a count of
 * exactly 1 in a language without plurals.
 */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule | 'single', string>>);

/** What a host may reword or translate: any of the phrases. */
export type Phrases = Partial<Record<PhraseKey, Phrase>>;

/** A language's file. It may hold keys of a feature that is left out, so a test finds missing and stale ones. */
export type Catalogue = Readonly<Record<string, Phrase>>;
