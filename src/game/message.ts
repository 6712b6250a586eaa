import type { PhraseKey } from '../i18n/en/index.js';
import type { Values } from '../i18n/words.js';

/** Something to tell the player, in whatever language is current when it is shown. */
export type Message = { readonly key: PhraseKey } & Values;

/** A value that a host or a player gave, and why it was refused. */
export interface BadInput {
  readonly attribute: string;
  readonly value: unknown;
  readonly problems: readonly Message[];
}

export const isBadInput = (value: object): value is BadInput => 'problems' in value;
