// What is said of a solved puzzle, on its card and in the text that is shared.
import { html, type TemplateResult } from 'lit';
import type { Snapshot } from '../../game/state.js';
import { type Game, isUnaided } from '../../engine/game.js';
import { outcomeOfWin } from '../../storage/puzzle-outcome.js';
import type { GameWords } from '../../ui/formats.js';
import type { Scene } from '../../ui/game-part.js';
import { type Figure, figures } from '../../ui/widgets.js';

const MOST_SQUARES = 10;
/** Emoji, since every app that text is shared to has them. */
const [RED, YELLOW, GREEN] = ['\u{1f7e5}', '\u{1f7e8}', '\u{1f7e9}'];

/** The middle of a shared result: a line of squares, then the parts of the score, and the help that was taken. */
export interface SharedScore {
  readonly picture: string;
  readonly score: readonly (string | false)[];
  readonly help: Pick<Game, 'hints' | 'undos'>;
}

/** The figures on the result's card. `streak` is the card's own. */
export function resultFigures({ words, snapshot }: Scene, win: Game, streak: Figure | false): TemplateResult {
  const { game: first, tries } = outcomeOfWin(win, snapshot.tries);
  const isFlawless = tries === 1 && isUnaided(first) && !first.undos;
  return html`${isFlawless ? html`<b class="honour" .textContent=${words.say('firstTry')}></b>` : ''}
  ${figures([
    [words.say('moves'), words.number(win.moveCount)],
    [words.say('tries'), words.number(tries)],
    [words.say('hintsTaken'), words.number(first.hints)],
    streak,
  ])}`;
}

/** The goal, a square for each try, and their count. It gives away no card and no move. */
export function sharedScore(words: GameWords, snapshot: Snapshot, win: Game): SharedScore {
  const { game: first, tries } = outcomeOfWin(win, snapshot.tries);
  const squares = RED.repeat(Math.min(tries, MOST_SQUARES) - 1) + (isUnaided(first) ? GREEN : YELLOW);
  return {
    picture: `${words.say('puzzleGoal', { number: win.moveCount })} ${squares}`,
    score: [words.say('tryCount', { count: tries })],
    help: first,
  };
}
