/**
 * The English of each part of the product, by the part's name. Every file of phrases adds itself to this interface,
 * so keys are checked everywhere, and no list of those files is kept.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Phrasebook {}

export type PhraseKey = { [Part in keyof Phrasebook]: keyof Phrasebook[Part] }[keyof Phrasebook];

/**
 * What fills a phrase's `{placeholders}`. `count` picks the plural form; `card` and `other` are cards,
 * `pile` is a pile, `day` is a day, and lists are joined as the language joins them.
 */
export type Values = Readonly<Record<string, string | number | readonly (string | number)[] | undefined>>;

/** Something to tell the player, in whatever language is current when it is shown. */
export type Message = { readonly key: PhraseKey } & Values;

/** A value that a host or a player gave, and why it was refused. */
export interface BadInput {
  readonly attribute: string;
  readonly value: unknown;
  readonly problems: readonly Message[];
}

export const isBadInput = (value: object): value is BadInput => 'problems' in value;
