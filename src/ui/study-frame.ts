import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Scene } from './game-part.js';
import { button } from './widgets.js';

export const studyFrameStyles = css`
  .study-frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .study-frame > .title {
    padding: 7px clamp(8px, 1.5cqw, 16px);
  }
`;

/** Something that takes the place of the game, such as its review, under a heading and the way back. */
export function studyFrame({ words, snapshot, dispatch }: Scene, heading: string, content: unknown): unknown {
  // The elements inside keep their place in one study, and must not carry it into the next.
  return keyed(
    snapshot.study,
    html`<div class="study-frame">
      <div class="title">
        <h2>${heading}</h2>
        ${button(words.say('backToGame'), () => dispatch('close'))}
      </div>
      ${content}
    </div>`,
  );
}
