import type { Phrase } from '../phrase.js';
import { enCoach } from './coach.js';
import { enData } from './data.js';
import { enGame } from './game.js';
import { enRules } from './rules.js';
import { enScreen } from './screen.js';
import { enTable } from './table.js';

/** The English that the first board needs. Each feature brings its own. `|` separates the items of a list. */
export const en = {
  ...enRules,
  ...enCoach,
  ...enData,
  ...enGame,
  ...enScreen,
  ...enTable,
} satisfies Record<string, Phrase>;

declare module '../../engine/message.js' {
  interface Phrasebook {
    table: typeof en;
  }
}
