import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Study } from '../../game/snapshot.js';
import { GamePart } from '../shared/game-part.js';
import type { InnerElement } from '../shared/inner-element.js';
import { button } from '../shared/widgets.js';

/** A solution or a review, shown in place of the game, which stays as it was. */
export class StudyView extends GamePart {
  @property({ attribute: false }) study!: Study;

  @state() private step = 0;

  protected override render(): TemplateResult {
    const { words, controls } = this.scene;
    const { kind, start, steps } = this.study;
    const isReview = kind === 'review';
    return html`
      <div class="title">
        <h2>${isReview ? words.say('review') : words.say('winIn', { count: steps.length })}</h2>
        ${button(words.say('backToGame'), () => controls.store.closePanel())}
      </div>
      ${
        isReview
          ? html`<freecell-review .start=${start} .steps=${steps} .playable=${true}></freecell-review>`
          : html`<freecell-playback
              .start=${start}
              .steps=${steps}
              .step=${this.step}
              @playback-step=${({ detail }: CustomEvent<number>) => (this.step = detail)}
            ></freecell-playback>`
      }
    `;
  }

  protected override async firstUpdated(): Promise<void> {
    await (this.lastElementChild as InnerElement).updateComplete;
    // Unless the player has gone on to something else on the page while the solver was thinking.
    if ((this.getRootNode() as ShadowRoot).activeElement)
      this.find('.findings, .transport .primary')!.focus({ preventScroll: true });
  }
}
