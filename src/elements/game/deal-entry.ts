import { html, type TemplateResult } from 'lit';
import { sentences } from '../shared/formats.js';
import { requestDeal } from '../../game/deals/request.js';
import { isBadInput, type Message } from '../../game/message.js';
import { button } from '../shared/widgets.js';
import { GamePart } from '../shared/game-part.js';

/** Asks for a deal number. Not a form, since sandboxed frames do not submit those. */
export class DealEntry extends GamePart {
  #problems: readonly Message[] = [];

  protected override render(): TemplateResult {
    const { words } = this;
    return html`
      <div class="entry">
        <label
          >${words.say('dealNumber')}<input
            autofocus
            inputmode="numeric"
            autocomplete="off"
            aria-describedby="problem"
            aria-invalid=${!!this.#problems.length}
            @keydown=${this.#onKeyDown}
        /></label>
        ${button(words.say('play'), () => this.#submit(), { look: 'primary' })}
      </div>
      <p id="problem" part="message" role="alert">${sentences(words, this.#problems)}</p>
    `;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Focus returns to the button that opened this, which the same key press would otherwise click.
    event.preventDefault();
    this.#submit();
  }

  #submit(): void {
    const request = requestDeal(this.find<HTMLInputElement>('input')!.value);
    const { dealer } = this.scene.controls.session;
    if (!isBadInput(request)) return void dealer.open({ ...request, choice: dealer.choice }, 'new');
    this.#problems = request.problems;
    this.requestUpdate();
  }
}
