import { html } from 'lit';
import { has } from '../../game/config.js';
import { isOffered } from '../../game/gate.js';
import type { Step } from '../../engine/rules/step.js';
import type { Scene } from '../../ui/game-part.js';
import * as review from '../../table/review/index.js';
import { studyFrame, studyFrameStyles } from '../../ui/study-frame.js';
import type { Snapshot } from '../../game/state.js';
import type { Jobs } from '../../game/transition.js';

export { intents, rules } from './intents.js';
export const uses = [review];
export const styles = [studyFrameStyles];

/** A review whose solver cannot be fetched is closed with a message, and does not wait for ever. */
export const jobs = ({ study }: Snapshot): Jobs => [
  study?.kind === 'review' && {
    key: 'solver for review',
    isAwaited: true,
    run: ({ ports }) => ports.solverCode?.load(),
  },
];

export function view(scene: Scene): unknown {
  const { words, snapshot, dispatch } = scene;
  if (!snapshot.study) return;
  const { start, steps } = snapshot.study;
  return studyFrame(
    scene,
    words.say('review'),
    html`<freecell-review-view
      .start=${start}
      .steps=${steps}
      .practice=${snapshot.settings}
      .costsOnly=${!has(snapshot.config, 'hint')}
      .askToShow=${(show: () => void) => dispatch({ type: 'showBetter', show })}
      .playable=${isOffered(snapshot, { type: 'playFrom', steps })}
      @play-from=${({ detail }: CustomEvent<Step[]>) => dispatch({ type: 'playFrom', steps: detail })}
    ></freecell-review-view>`,
  );
}
