// The solution, to step through. It loads apart from the hints, which need none of the playback.
import { html } from 'lit';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import * as playback from '../../table/playback/index.js';
import { studyFrame, studyFrameStyles } from '../../ui/study-frame.js';

export const uses = [panels, playback];
export const styles = [studyFrameStyles];

export function view(scene: Scene): unknown {
  if (!scene.snapshot.study) return;
  const { start, steps, game } = scene.snapshot.study;
  return studyFrame(
    scene,
    scene.words.say('winIn', { count: steps.length }),
    html`<freecell-playback-view
      .start=${start}
      .steps=${steps}
      .fewCards=${!!game.winIn}
      .leftHanded=${scene.snapshot.settings.leftHanded}
    ></freecell-playback-view>`,
  );
}
