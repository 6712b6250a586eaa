import { html } from 'lit';
import { isOffered } from '../../game/gate.js';
import type { Step } from '../../engine/rules/step.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import * as playback from '../../table/playback/index.js';
import * as practice from '../../table/practice/index.js';
import { fullScreen, fullScreenStyles } from '../../ui/full-screen.js';
import { BetterMove } from '../../table/review/better-move.js';
import { reviewStyles } from '../../table/review/review.css.js';
import { ReviewView } from '../../table/review/review.js';

export { phrases } from '../../table/review/phrases.js';
export const uses = [panels, playback, practice];
export const styles = [fullScreenStyles, reviewStyles];
export const elements = { 'freecell-review': ReviewView, 'freecell-better-move': BetterMove };

export function view(scene: Scene): unknown {
  const { words, snapshot, dispatch } = scene;
  const { start, steps } = snapshot.study!;
  return fullScreen(
    scene,
    words.say('review'),
    html`<freecell-review
      .start=${start}
      .steps=${steps}
      .practice=${snapshot.settings}
      .playable=${isOffered(snapshot, { type: 'playFrom', steps })}
      @play-from=${({ detail }: CustomEvent<Step[]>) => dispatch({ type: 'playFrom', steps: detail })}
    ></freecell-review>`,
  );
}
