import type { PhraseKey } from '../i18n/en/index.js';
import type { Values } from '../i18n/words.js';

/** Something to tell the player, in whatever language is current when it is shown. */
export type Message = { readonly key: PhraseKey } & Values;

/** What a notice can offer. Each is also the key of its button's label. */
export type Offer = 'undo' | 'restart' | 'newGame' | 'goBack' | 'rewind' | 'review' | 'daily' | 'calendar';

export interface Notice {
  readonly messages: readonly Message[];
  readonly offers?: readonly Offer[];
}

export const notice = (message: Message, ...offers: Offer[]): Notice => ({ messages: [message], offers });
