import { html } from 'lit';
import { fullScreen, fullScreenStyles } from '../../ui/full-screen.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import * as practice from '../../table/practice/index.js';
import { learnStyles } from './learn.css.js';
import { Learn } from './learn.js';
import type { Snapshot } from '../../game/state.js';
import type { Jobs } from '../../game/transition.js';

export { phrases } from './phrases.js';
export const uses = [panels, practice];
export const styles = [fullScreenStyles, learnStyles];
export const elements = { 'freecell-learn': Learn };

/** A player who has opened the lessons is not offered them again. */
export const jobs = ({ panel, settings }: Snapshot): Jobs => [
  panel === 'learn' &&
    !settings.knowsHowToMove && {
      key: 'lessons opened',
      run: ({ send }) => send({ type: 'changeSettings', change: { knowsHowToMove: true } }),
    },
];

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
