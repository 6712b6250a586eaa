import { html, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { ICONS } from './icons.js';
import { InnerElement } from './inner-element.js';
import { button } from './widgets.js';

const TAB_STOPS =
  'button, input:not([type=radio]), :checked:is(input), select, summary, textarea, [tabindex="0"]';

/** A modal dialog, open for as long as it is rendered. It raises `dismiss` to ask its owner to stop that. */
export class Dialog extends InnerElement {
  @property() heading = '';
  @property({ attribute: false }) content: unknown;

  @query('dialog') private box!: HTMLDialogElement;

  /** Selecting text, or dragging out of the dialog, also ends in a click on the backdrop. */
  #wasBackdropPressed = false;

  override connectedCallback(): void {
    super.connectedCallback();
    // Moving the game in the DOM takes the dialog out of the top layer.
    if (this.hasUpdated) this.#dismiss();
  }

  protected override render(): TemplateResult {
    return html`<dialog
      class="panel"
      part="dialog"
      aria-labelledby="heading"
      @close=${this.#dismiss}
      @keydown=${this.#onKeyDown}
      @pointerdown=${(event: PointerEvent) => (this.#wasBackdropPressed = this.#isOnBackdrop(event))}
      @click=${(event: MouseEvent) => this.#wasBackdropPressed && this.#isOnBackdrop(event) && this.#dismiss()}
    >
      <div class="title">
        <h2 id="heading">${this.heading}</h2>
        ${button(this.words.say('close'), () => this.#dismiss(), { look: 'round', icon: ICONS.close })}
      </div>
      ${this.content}
    </dialog>`;
  }

  protected override async firstUpdated(): Promise<void> {
    // Elements in the content render a moment later, and one of them may want the focus.
    await this.updateComplete;
    if (this.isConnected) this.box.showModal();
  }

  #dismiss(): void {
    this.raise('dismiss');
  }

  #isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = this.box.getBoundingClientRect();
    return target === this.box && (x < left || x > right || y < top || y > bottom);
  }

  /** The shortcuts of the game and of the page rest while a dialog is open. */
  #onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Tab') return this.#trapTab(event);
    if (event.key !== 'Escape' || event.isComposing) return;
    // Left to the browser, one Esc can close a host's dialog along with this one.
    event.preventDefault();
    this.#dismiss();
  }

  /** A native dialog lets Tab out to the browser's own controls. */
  #trapTab(event: KeyboardEvent): void {
    const stops = this.findAll(TAB_STOPS).filter((stop) => stop.offsetParent && stop.tabIndex >= 0);
    if (event.shiftKey) stops.reverse();
    if (event.target !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  }
}
