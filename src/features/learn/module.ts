import { html } from 'lit';
import { studyFrame, studyFrameStyles } from '../../ui/study-frame.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import * as practice from '../../table/practice/index.js';
import { STANDARD } from '../../engine/rules/rules.js';
import { learnStyles } from './learn.css.js';
import { Learn } from './learn.js';
import type { Snapshot } from '../../game/state.js';
import type { Jobs } from '../../game/transition.js';

export { phrases } from './phrases.js';
export const uses = [panels, practice];
export const styles = [studyFrameStyles, learnStyles];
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
  const rules = snapshot.game?.start.rules ?? snapshot.config.choice.rules;
  // The lessons are offered once, and tomorrow's puzzle may have the cells that today's lacks.
  const taught = snapshot.kind === 'puzzle' ? STANDARD : rules;
  return studyFrame(
    scene,
    words.say('learn'),
    html`<freecell-learn
      .rules=${taught}
      .settings=${snapshot.settings}
      @finish=${() => dispatch('close')}
    ></freecell-learn>`,
  );
}
