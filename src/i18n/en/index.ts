import type { FeaturePhraseKey } from '../../features/index.js';
import type { phrases as readers } from '../../readers/phrases.js';
import type { phrases as panels } from '../../ui/panels/phrases.js';
import type { phrases as playback } from '../../ui/playback/phrases.js';
import type { phrases as practice } from '../../ui/practice/phrases.js';
import type { Phrase } from '../phrase.js';
import { enCoach } from './coach.js';
import { enData } from './data.js';
import { enGame } from './game.js';
import { enRules } from './rules.js';
import { enScreen } from './screen.js';
import { enTable } from './table.js';
import type { enUnused } from './unused.js';

/** The English that the first board needs. Each feature brings its own. `|` separates the items of a list. */
export const en = {
  ...enRules,
  ...enCoach,
  ...enData,
  ...enGame,
  ...enScreen,
  ...enTable,
} satisfies Record<string, Phrase>;

type ShownKey =
  | keyof typeof en
  | keyof typeof readers
  | keyof typeof panels
  | keyof typeof playback
  | keyof typeof practice
  | FeaturePhraseKey;

export type PhraseKey = ShownKey | keyof typeof enUnused;

/** What a host may reword or translate: any of the phrases. */
export type Phrases = Partial<Record<PhraseKey, Phrase>>;

/** A language: every phrase that is shown, with plural forms wherever its grammar needs them. */
export type Catalogue = Record<ShownKey, Phrase>;
