import { html, type TemplateResult } from 'lit';
import { allows } from '../../game/house.js';
import type { Step } from '../../rules/step.js';
import type { Scene } from '../../ui/game-part.js';
import * as playback from '../../ui/playback/index.js';
import { fullScreen, fullScreenStyles } from '../../ui/full-screen.js';
import { reviewStyles } from './review.css.js';
import { ReviewView } from './review.js';

export { phrases } from './phrases.js';
export const uses = [playback];
export const styles = [fullScreenStyles, reviewStyles];
export const elements = { 'freecell-review': ReviewView };

export function view(scene: Scene): TemplateResult {
  const { words, snapshot, controls } = scene;
  const { start, steps } = snapshot.study!;
  return fullScreen(
    scene,
    words.say('review'),
    html`<freecell-review
      .start=${start}
      .steps=${steps}
      .playable=${allows(snapshot.house, 'restart') && allows(snapshot.house, 'rewind')}
      @play-from=${({ detail }: CustomEvent<Step[]>) => controls.session.dealer.playFrom(detail)}
    ></freecell-review>`,
  );
}
