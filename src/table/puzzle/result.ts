// What is said of a solved puzzle, on its card and in the text that is shared.
import { html, type TemplateResult } from 'lit';
import type { Snapshot } from '../../game/state.js';
import { type Game, isStarted, isUnaided } from '../../engine/game.js';
import type { GameWords } from '../../ui/formats.js';
import type { Scene } from '../../ui/game-part.js';
import { type Figure, figures } from '../../ui/widgets.js';

const MOST_SQUARES = 10;
/** Emoji, since every app that text is shared to has them. */
const [RED, YELLOW, GREEN] = ['\u{1f7e5}', '\u{1f7e8}', '\u{1f7e9}'];

/** This try, and each earlier one in which a move was made. One that went on in two tabs is still one. */
export function countTries({ tries }: Snapshot, win: Game): number {
  const earlier = tries.filter((each) => isStarted(each) && each.dealtStamp < win.dealtStamp);
  return new Set([win, ...earlier].map(({ id }) => id)).size;
}

/** The figures on the result's card. `streak` is the card's own. */
export function resultFigures({ words, snapshot }: Scene, win: Game, streak: Figure | false): TemplateResult {
  const tries = countTries(snapshot, win);
  const isFlawless = tries === 1 && isUnaided(win) && !win.undos;
  return html`${isFlawless ? html`<b class="honour" .textContent=${words.say('firstTry')}></b>` : ''}
  ${figures([
    [words.say('moves'), words.number(win.moveCount)],
    [words.say('tries'), words.number(tries)],
    [words.say('hintsTaken'), words.number(win.hints)],
    streak,
  ])}`;
}

/** The goal, a square for each try, and their count. It gives away no card and no move. */
export function sharedScore(
  words: GameWords,
  snapshot: Snapshot,
  win: Game,
): [picture: string, score: string] {
  const tries = countTries(snapshot, win);
  const squares = RED.repeat(Math.min(tries, MOST_SQUARES) - 1) + (isUnaided(win) ? GREEN : YELLOW);
  return [
    `${words.say('puzzleGoal', { number: win.winIn! })} ${squares}`,
    words.say('tryCount', { count: tries }),
  ];
}
