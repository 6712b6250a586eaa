import { css, html, type TemplateResult } from 'lit';
import type { Scene } from './game-part.js';
import { button } from './widgets.js';

export const fullScreenStyles = css`
  .full-screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .full-screen > .title {
    padding: 7px clamp(8px, 1.5cqw, 16px);
  }
`;

/** Something that takes the place of the game, such as its review, under a heading and the way back. */
export const fullScreen = ({ words, dispatch }: Scene, heading: string, content: unknown): TemplateResult =>
  html`<div class="full-screen">
    <div class="title">
      <h2>${heading}</h2>
      ${button(words.say('backToGame'), () => dispatch('close'))}
    </div>
    ${content}
  </div>`;
