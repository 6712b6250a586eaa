import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Frame } from './frames.js';
import { InnerElement } from '../../ui/inner-element.js';
import { button } from '../../ui/widgets.js';
import { drawnMove } from './drawn-move.js';

/** A game can have ten thousand moves, so the list holds one page of them: few enough to draw at once. */
const PAGE = 120;

/** The moves of a playback. Raises `choose-frame` with the index of one that is pressed. */
export class MoveList extends InnerElement {
  @property({ attribute: false }) frames!: readonly Frame[];
  @property({ attribute: false }) current = 0;
  @property({ attribute: false }) notes?: readonly string[];

  @state() private isPrinting = false;
  @query('ol') private list!: HTMLElement;
  @query('[aria-current=step]') private currentRow!: HTMLElement;

  #onPage?: AbortController;
  #hadFocus = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#onPage = new AbortController());
    const onPrint = ({ type }: Event): void => {
      this.isPrinting = type === 'beforeprint';
      this.performUpdate();
    };
    for (const type of ['beforeprint', 'afterprint']) {
      this.ownerDocument.defaultView?.addEventListener(type, onPrint, { signal });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#onPage?.abort();
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.hasFocus;
  }

  protected override render(): TemplateResult {
    const { words, frames, current } = this;
    const first = this.isPrinting ? 0 : current - (current % PAGE);
    const end = this.isPrinting ? frames.length : first + PAGE;
    const turnPage = (label: string, index: number): unknown =>
      frames[index] && html`<li class="turn">${button(label, () => this.#choose(index))}</li>`;
    return html`<ol class="moves">
      ${turnPage(words.say('earlierMoves'), first - 1)}
      ${frames.slice(first, end).map((frame, offset) => {
        const index = first + offset;
        // A note is on the frame that completes its move.
        const note = frames[index + 1]?.step > frame.step && this.notes?.[frame.step + 1];
        return guard([frame, index === current, note, words], () => this.#row(frame, index, note));
      })}
      ${turnPage(words.say('laterMoves'), end)}
    </ol>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.size === 1 && changed.has('notes')) return;
    const { list, currentRow } = this;
    // Not scrollIntoView, which would scroll the host's page too.
    const top = currentRow.offsetTop - list.scrollTop;
    if (top < 0 || top > list.clientHeight - 1.5 * currentRow.offsetHeight)
      list.scrollTop = currentRow.offsetTop;
    if (this.#hadFocus) currentRow.focus({ preventScroll: true });
  }

  #row({ position, move }: Frame, index: number, note?: string | false): TemplateResult {
    const isCurrent = index === this.current;
    return html`<li class=${move ? '' : 'no-print'}>
      <button
        part="button"
        class="button row"
        tabindex=${isCurrent ? 0 : -1}
        aria-current=${isCurrent ? 'step' : 'false'}
        @click=${() => this.#choose(index)}
      >
        ${
          move
            ? html`<small>${index + 1}</small>${drawnMove(this.words, position, move)}
                <small class="print-only" aria-hidden="true" translate="no">${move.notation}</small>`
            : this.words.say('end')
        }
        ${note ? html`<b class="move-note">${note}</b>` : ''}
      </button>
    </li>`;
  }

  #choose(index: number): void {
    this.raise('choose-frame', index);
  }
}
