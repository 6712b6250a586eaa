import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { InnerElement } from './inner-element.js';
import { button } from './widgets.js';

/** A button for what cannot be undone. It asks first, and raises `confirm` on a yes. */
export class Confirm extends InnerElement {
  @property() label = '';
  @property() warning = '';
  @state() private isAsking = false;

  protected override render(): TemplateResult {
    const { words, label, isAsking } = this;
    return html`${button(isAsking ? words.say('cancel') : label, () => (this.isAsking = !isAsking), { focus: 'heir' })}
    ${
      isAsking
        ? html`<p role="alert">${this.warning}</p>
            ${button(label, () => this.#confirm(), { look: 'primary' })}`
        : ''
    }`;
  }

  #confirm(): void {
    this.isAsking = false;
    this.raise('confirm');
  }
}
