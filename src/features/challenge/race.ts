// The challenge as it is shown during play and on the result.
import { html } from 'lit';
import { has } from '../../game/config.js';
import { isAvailable } from '../../game/gate.js';
import type { Line, Snapshot } from '../../game/state.js';
import type { Message } from '../../engine/message.js';
import { DECK } from '../../engine/rules/card.js';
import { FOUNDATIONS } from '../../engine/rules/pile.js';
import { positionAfter } from '../../engine/rules/step.js';
import { dotted, formatDuration } from '../../ui/formats.js';
import { actionButton, type Scene } from '../../ui/game-part.js';
import type { Game } from '../../engine/game.js';
import { button } from '../../ui/widgets.js';
import { outcomeOfWin } from '../../storage/puzzle-outcome.js';
import { type Challenge, challengeOf } from './challenge.js';
import type { PuzzleScore } from './token.js';

/** The number of cards home after `moveCount` moves, or at the end of a shorter line. */
export function cardsHome({ start, steps }: Line, moveCount: number): number {
  const { piles } = positionAfter(start, steps, Math.min(moveCount, steps.length));
  return FOUNDATIONS.reduce((sum, pile) => sum + piles[pile].length, 0);
}

export function puzzleScoreOf({ tries: saved }: Snapshot, win: Game): PuzzleScore {
  const { game, tries } = outcomeOfWin(win, saved);
  return { hints: game.hints, tries };
}

/** The friend's score. A puzzle has no clock. */
function scoreOf({ words, snapshot }: Scene, { steps, elapsedMs, score }: Challenge): string {
  if (score)
    return dotted([
      words.say('tryCount', { count: score.tries }),
      words.say('hintCount', { count: score.hints }),
    ]);
  const showsTime = has(snapshot.config, 'clock') && snapshot.kind === 'game';
  return dotted([words.say('moveCount', { count: steps.length }), showsTime && formatDuration(elapsedMs)]);
}

/** The score to beat, and a bar of the player's cards home with a mark where the sender's had got to. */
export function banner(scene: Scene): unknown {
  const { words, snapshot } = scene;
  const { game, result } = snapshot;
  const challenge = challengeOf(snapshot);
  if (!game || !challenge || result) return;
  const [first, own, theirs] = [
    cardsHome(game, 0),
    cardsHome(game, game.moveCount),
    cardsHome(challenge, game.moveCount),
  ];
  const share = (cards: number): string => `${(100 * (cards - first)) / (DECK.length - first)}%`;
  const label = words.say('cardsHomeRace', { number: own, count: theirs });
  return html`<div class="challenge">
    <span .textContent=${words.say('toBeat', { score: scoreOf(scene, challenge) })}></span>
    <span
      class="race"
      role="img"
      title=${label}
      aria-label=${label}
      .style=${`--own:${share(own)};--theirs:${share(theirs)}`}
    ></span>
  </div>`;
}

/** Fewer hints win, and then fewer tries. */
function puzzleVerdict(own: PuzzleScore, theirs?: PuzzleScore): Message {
  if (!theirs) return { key: 'challengeTied' };
  if (own.hints !== theirs.hints)
    return { key: own.hints < theirs.hints ? 'challengeFewerHints' : 'challengeMoreHints' };
  if (own.tries !== theirs.tries)
    return { key: own.tries < theirs.tries ? 'challengeFewerTries' : 'challengeMoreTries' };
  return { key: 'challengeEven' };
}

/** In a game, fewer moves win, and then the time, in whole seconds as it is shown. */
export function outcomeOf(snapshot: Snapshot, result: Game, challenge: Challenge): Message {
  if (result.winIn) return puzzleVerdict(puzzleScoreOf(snapshot, result), challenge.score);
  const lead = challenge.steps.length - result.moveCount;
  if (lead) return { key: lead > 0 ? 'challengeWon' : 'challengeLost', count: Math.abs(lead) };
  const [own, theirs] = [result, challenge].map(({ elapsedMs }) => Math.floor(elapsedMs / 1000));
  if (own === theirs || !has(snapshot.config, 'clock')) return { key: 'challengeTied' };
  return { key: own < theirs ? 'challengeFaster' : 'challengeSlower' };
}

/** For the result's card: who did better, and the way to see how. */
export function verdict(scene: Scene): unknown {
  const { words, snapshot } = scene;
  const { result } = snapshot;
  const challenge = challengeOf(snapshot);
  if (!result || !challenge) return;
  // The card has the player's own score already.
  return html`<div class="challenge-verdict">
    <b .textContent=${words.tell(outcomeOf(snapshot, result, challenge))}></b>
    <small .textContent=${`${words.say('friend')}: ${scoreOf(scene, challenge)}`}></small>
    ${isAvailable(snapshot, 'compare') ? actionButton(scene, 'compare') : ''}
    ${!result.winIn && isAvailable(snapshot, 'restart') ? button(words.say('rematch'), () => scene.dispatch('restart')) : ''}
  </div>`;
}
