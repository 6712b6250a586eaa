import { html } from 'lit';
import { type Game, notationOf, playedSteps } from '../../engine/game.js';
import { fullScreen, fullScreenStyles } from '../../ui/full-screen.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import { challengeStyles } from './challenge.css.js';
import { Comparison } from './comparison.js';
import { writeToken } from './token.js';

export { openLink } from './open-link.js';
export { phrases } from './phrases.js';
export { banner, verdict } from './race.js';
export const uses = [panels];
export const styles = [fullScreenStyles, challengeStyles];
export const elements = { 'freecell-comparison': Comparison };

export const view = (scene: Scene): unknown =>
  fullScreen(scene, scene.words.say('compare'), html`<freecell-comparison></freecell-comparison>`);

/** Gives nothing for a game from `board`, which has no number, or for one too long for a link. */
export function tokenOf(game: Game): string | undefined {
  const { dealNumber, day, elapsedMs, winIn, start } = game;
  if (!dealNumber) return;
  const variant = winIn ? 'puzzle' : start.rules.variant;
  return writeToken({
    variant,
    cells: start.rules.cells,
    dealNumber,
    day,
    elapsedMs,
    moves: notationOf(playedSteps(game)),
  });
}
