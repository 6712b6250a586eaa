import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { allows } from '../../game/house.js';
import type { Study } from '../../game/snapshot.js';
import { GamePart } from '../../ui/game-part.js';
import type { Step } from '../../rules/step.js';
import { button } from '../../ui/widgets.js';

/** A solution or a review, shown in place of the game, which stays as it was. */
export class StudyView extends GamePart {
  @property({ attribute: false }) study!: Study;

  @state() private step = 0;

  protected override render(): TemplateResult {
    const { words, controls, snapshot } = this.scene;
    const { kind, start, steps } = this.study;
    const isReview = kind === 'review';
    // It is a restart and a rewind in one, so a host that allows only one of them does not get it.
    const playable = allows(snapshot.house, 'restart') && allows(snapshot.house, 'rewind');
    return html`
      <div class="title">
        <h2>${isReview ? words.say('review') : words.say('winIn', { count: steps.length })}</h2>
        ${button(words.say('backToGame'), () => controls.store.closePanel())}
      </div>
      ${
        isReview
          ? html`<freecell-review
              .start=${start}
              .steps=${steps}
              .playable=${playable}
              @play-from=${({ detail }: CustomEvent<Step[]>) => controls.session.dealer.playFrom(detail)}
            ></freecell-review>`
          : html`<freecell-playback
              .start=${start}
              .steps=${steps}
              .step=${this.step}
              @playback-step=${({ detail }: CustomEvent<number>) => (this.step = detail)}
            ></freecell-playback>`
      }
    `;
  }
}
