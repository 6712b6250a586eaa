/** A text with `{placeholders}`, or one for each plural form of its `{count}`. */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
