import { html } from 'lit';
import { type Game, notationOf, playedSteps } from '../../engine/game.js';
import { studyFrame, studyFrameStyles } from '../../ui/study-frame.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import { challengeStyles } from './challenge.css.js';
import { Comparison } from './comparison.js';
import { writeToken } from './token.js';
import type { Snapshot } from '../../game/state.js';
import { studyGame } from '../../game/studies.js';
import type { State, World } from '../../game/transition.js';
import { challengeOf } from './challenge.js';
import { banner, puzzleScoreOf, verdict } from './race.js';

export { readLink } from './open-link.js';
export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [studyFrameStyles, challengeStyles];
export const elements = { 'freecell-comparison': Comparison };

export const additions = { aboveTable: banner, resultCard: verdict };

export const intents = {
  /** Shows the player's win beside the friend's. */
  compare: (state: State, world: World): State =>
    state.result ? studyGame(state, world, state.result, 'compare') : state,
};

export function report(snapshot: Snapshot): object {
  const challenge = challengeOf(snapshot);
  return challenge
    ? { challenge: { moveCount: challenge.steps.length, elapsedMs: challenge.elapsedMs } }
    : {};
}

export const view = (scene: Scene): unknown =>
  studyFrame(scene, scene.words.say('compare'), html`<freecell-comparison></freecell-comparison>`);

/** Gives nothing for a game from `board`, which has no number, or for one too long for a link. */
export function writeLink(game: Game, snapshot: Snapshot): string | undefined {
  const { dealNumber, day, elapsedMs, winIn, start } = game;
  if (!dealNumber) return;
  const variant = winIn ? 'puzzle' : start.rules.variant;
  return writeToken({
    variant,
    cells: start.rules.cells,
    dealNumber,
    day,
    elapsedMs,
    score: winIn ? puzzleScoreOf(snapshot, game) : undefined,
    moves: notationOf(playedSteps(game)),
  });
}

declare module '../../game/intent.js' {
  interface Intents {
    challenge: typeof intents;
  }
}
