import { html, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { showOverTable } from './dialog-position.js';
import { ICONS } from './icons.js';
import { InnerElement } from './inner-element.js';
import { button } from './widgets.js';

const TAB_STOPS =
  'button, input:not([type=radio]), :checked:is(input), select, summary, textarea, [tabindex="0"]';
const FOLDED_AWAY = 'details:not([open]) :not(summary)';

/** An error or a question must not appear below the fold, nor the button that answers it. */
function revealAlerts(changes: MutationRecord[]): void {
  const nodes = changes.flatMap(({ target, addedNodes }) => [target, target.parentNode, ...addedNodes]);
  const alert = (nodes as Element[]).find(
    (node) => node?.matches?.('[role=alert]') && node.textContent.trim(),
  );
  for (const element of [alert?.nextElementSibling, alert]) element?.scrollIntoView({ block: 'nearest' });
}

/** A modal dialog, open for as long as it is rendered. It raises `dismiss` to ask its owner to remove it. */
export class Dialog extends InnerElement {
  @property() heading = '';
  @property({ attribute: false }) content: unknown;

  @query('dialog') private box!: HTMLDialogElement;

  /** Selecting text, or dragging out of the dialog, also ends in a click on the backdrop. */
  #wasBackdropPressed = false;
  readonly #whileOpen = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    // Moving the game in the DOM takes the dialog out of the top layer.
    if (this.hasUpdated) this.#dismiss();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.hasUpdated) this.#whileOpen.abort();
  }

  protected override render(): TemplateResult {
    return html`<dialog
      class="panel"
      part="dialog"
      aria-labelledby="heading"
      tabindex="-1"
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
    if (!this.isConnected) return;
    new MutationObserver(revealAlerts).observe(this, { subtree: true, childList: true, characterData: true });
    await showOverTable(this.box, this.closest('.frame') ?? this, this.#whileOpen.signal);
    // Orca says nothing of a button that gets the focus as the page behind goes inert. It always names a dialog.
    if (this.find('.title :focus')) this.box.focus({ preventScroll: true });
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
    const stops = this.findAll(TAB_STOPS).filter(
      (stop) => stop.offsetParent && stop.tabIndex >= 0 && !stop.matches(FOLDED_AWAY),
    );
    if (event.shiftKey) stops.reverse();
    if (event.target !== stops.at(-1) && event.target !== this.box) return;
    event.preventDefault();
    stops.at(0)?.focus();
  }
}
