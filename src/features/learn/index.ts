import { html } from 'lit';
import { fullScreen, fullScreenStyles } from '../../ui/full-screen.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import * as practice from '../../table/practice/index.js';
import { learnStyles } from './learn.css.js';
import { Learn } from './learn.js';

export { phrases } from './phrases.js';
export const uses = [panels, practice];
export const styles = [fullScreenStyles, learnStyles];
export const elements = { 'freecell-learn': Learn };

export function view(scene: Scene): unknown {
  const { words, snapshot, dispatch } = scene;
  return fullScreen(
    scene,
    words.say('learn'),
    html`<freecell-learn
      .rules=${snapshot.game?.start.rules ?? snapshot.config.choice.rules}
      .settings=${snapshot.settings}
      @finish=${() => dispatch('close')}
    ></freecell-learn>`,
  );
}
