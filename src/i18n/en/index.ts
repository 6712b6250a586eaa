import { enCoach } from './coach.js';
import { enData } from './data.js';
import { enGame } from './game.js';
import { enHelp } from './help.js';
import { enPanels } from './panels.js';
import { enScreen } from './screen.js';
import { enSolver } from './solver.js';
import { enTable } from './table.js';
import { enRules } from './rules.js';
import type { Phrase } from '../phrase.js';

/** Every word that the player reads or hears. `|` separates the items of a list. */
export const en = {
  ...enRules,
  ...enCoach,
  ...enData,
  ...enGame,
  ...enHelp,
  ...enPanels,
  ...enScreen,
  ...enSolver,
  ...enTable,
} satisfies Record<string, Phrase>;

export type PhraseKey = keyof typeof en;

/** What a host may reword or translate: any of the phrases. */
export type Phrases = Partial<Record<PhraseKey, Phrase>>;

/** A language: every phrase, with plural forms wherever its grammar needs them. */
export type Catalogue = Record<PhraseKey, Phrase>;
