/**
 * A text with `{placeholders}`, or one for each plural form of its `{count}`. `single` is for a count of
 * exactly 1 in a language without plurals.
 */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule | 'single', string>>);
