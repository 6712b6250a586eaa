import { html } from 'lit';
import { isOffered } from '../../core/gate.js';
import type { Step } from '../../rules/step.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import * as playback from '../../ui/playback/index.js';
import * as practice from '../../ui/practice/index.js';
import { fullScreen, fullScreenStyles } from '../../ui/full-screen.js';
import { BetterMove } from './better-move.js';
import { reviewStyles } from './review.css.js';
import { ReviewView } from './review.js';

export { phrases } from './phrases.js';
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
