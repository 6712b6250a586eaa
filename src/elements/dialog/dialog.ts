import { html, type TemplateResult } from 'lit';
import { ICONS } from '../shared/icons.js';
import { InnerElement } from '../shared/inner-element.js';
import { button } from '../shared/widgets.js';

/** A modal dialog, open for as long as it is rendered. */
export class Dialog extends InnerElement {
  static override properties = { heading: {}, content: {}, dismiss: {} };

  declare heading: string;
  declare content: unknown;
  /** Asks the owner to stop rendering it. */
  declare dismiss: () => void;

  /** Closes at once, which hands focus back to where it was. */
  close(): void {
    this.find<HTMLDialogElement>('dialog')?.close();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Moving the game in the DOM takes the dialog out of the top layer.
    if (this.hasUpdated) this.dismiss();
  }

  protected override render(): TemplateResult {
    return html`<dialog
      class="panel"
      aria-labelledby="heading"
      @close=${this.dismiss}
      @keydown=${this.#trapTab}
      @pointerdown=${this.#closeOnBackdrop}
    >
      <div>
        <div class="title">
          <h2 id="heading">${this.heading}</h2>
          ${button(this.words.say('close'), this.dismiss, { look: 'round', icon: ICONS.close })}
        </div>
        ${this.content}
      </div>
    </dialog>`;
  }

  protected override async firstUpdated(): Promise<void> {
    // Elements in the content render a moment later, and one of them may want the focus.
    await this.updateComplete;
    if (this.isConnected) this.find<HTMLDialogElement>('dialog')!.showModal();
  }

  #closeOnBackdrop(event: PointerEvent): void {
    const { left, right, top, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (event.target === event.currentTarget && (x < left || x > right || y < top || y > bottom)) {
      event.currentTarget!.addEventListener('click', this.dismiss, { once: true });
    }
  }

  /** A native dialog lets Tab out to the browser's own controls. */
  #trapTab(event: KeyboardEvent): void {
    // The game's shortcuts rest while a dialog is open, and a host's own Esc handler must not hear this one.
    event.stopPropagation();
    if (event.key !== 'Tab') return;
    const stops = this.findAll('button,input,textarea,[tabindex="0"]');
    if (event.shiftKey) stops.reverse();
    if (event.target !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  }
}
