import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Message } from '../../engine/message.js';
import { formatCard } from '../../engine/rules/card.js';
import type { Area, LocatedReading } from '../../engine/screenshots/reading.js';
import { ICONS } from '../../ui/icons.js';
import { InnerElement } from '../../ui/inner-element.js';
import type { Proposal, SolverEntry } from '../../ui/solver-entry.js';
import { button } from '../../ui/widgets.js';
import { openPicture, proposalOf } from './picture.js';

const PICTURE_ICON = 'M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15.5 9v.1';
const ENLARGE_ICON = 'M4 10V4h6m10 10v6h-6M4 4l6 6m10 10-6-6';

interface Picture {
  readonly canvas: HTMLCanvasElement;
  /** The picture is shown for as long as the editor's board comes from this proposal. */
  readonly proposal: Proposal;
  /** Where the reader saw each card. */
  readonly boxes?: LocatedReading['boxes'];
}

/** The part of a picture that its cards take up, or all of it. */
function tableIn({ canvas, boxes = {} }: Picture): Area {
  const all = Object.values(boxes);
  if (!all.length) return { x: 0, y: 0, width: canvas.width, height: canvas.height };
  const margin = all[0].width / 4;
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    Math.max(Math.min(...all.map((box) => box[axis])) - margin, 0),
  );
  const right = Math.min(Math.max(...all.map((box) => box.x + box.width)) + margin, canvas.width);
  return { x, y, width: right - x, height: canvas.height - y };
}

/** Takes a picture that is chosen, pasted or dropped, proposes its cards, and shows it while they are checked. */
export class Screenshot extends InnerElement {
  @property({ attribute: false }) entry!: SolverEntry;

  @state() private picture?: Picture;
  @state() private news?: Message;
  @state() private isEnlarged = false;

  #latestFile?: File;
  #onPage?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#onPage = new AbortController());
    const { host } = this.getRootNode() as ShadowRoot;
    const onDrag = (event: Event): void => this.#onDrag(event as DragEvent);
    for (const type of ['dragover', 'drop']) host.addEventListener(type, onDrag, { signal });
    this.ownerDocument.addEventListener('paste', (event) => this.#onPaste(event, host), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#onPage?.abort();
  }

  get #shown(): Picture | undefined {
    return this.picture?.proposal === this.entry.proposal ? this.picture : undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('entry');
    if (before && before.proposal !== this.entry.proposal && !this.#shown) this.news = undefined;
    this.isEnlarged &&= !!this.#shown;
  }

  protected override render(): TemplateResult {
    const { words, news } = this;
    const picture = this.#shown;
    const choose = (): void => this.find('input')?.click();
    return html`<input type="file" accept="image/*" hidden @change=${this.#onChosen} />
      ${
        picture
          ? html`<div class="picture ${this.isEnlarged ? 'enlarged' : ''}" @keydown=${this.#onKeyDown}>
              ${this.#renderPicture(picture)}
              <div>
                ${button(words.say(this.isEnlarged ? 'close' : 'enlargePicture'), () => this.#toggleSize(), { look: 'round', icon: this.isEnlarged ? ICONS.close : ENLARGE_ICON, focus: 'heir' })}
                ${button(words.say('otherPicture'), choose, { look: 'round', icon: PICTURE_ICON })}
                ${button(words.say('removePicture'), () => this.entry.propose(), { look: 'round', icon: ICONS.close })}
              </div>
            </div>`
          : html`<div class="choose-picture">
              ${button(words.say('choosePicture'), choose, { look: 'way', icon: PICTURE_ICON })}
              <small>${words.say('pictureStays')}</small>
            </div>`
      }
      <p
        class="picture-news"
        role="status"
        data-says=${news?.key ?? ''}
        .textContent=${news ? words.tell(news) : ''}
      ></p>`;
  }

  /** The table fills the width, and the rest of the picture is a scroll away. */
  #renderPicture(picture: Picture): TemplateResult {
    const { canvas, boxes = {} } = picture;
    const placed = ({ x, y, width, height }: Area): string => {
      const [across, down] = [100 / canvas.width, 100 / canvas.height];
      return `left:${x * across}%;top:${y * down}%;width:${width * across}%;height:${height * down}%`;
    };
    const marked = this.entry.doubtful.flatMap((card) => boxes[formatCard(card)] ?? []);
    return html`<div
      class="picture-box"
      dir="ltr"
      tabindex="0"
      role="img"
      aria-label=${this.words.say('yourPicture')}
      @click=${() => this.#toggleSize()}
    >
      <div .style=${`--zoom:${canvas.width / tableIn(picture).width}`}>
        ${canvas}${marked.map((box) => html`<i .style=${placed(box)}></i>`)}
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const [picture, box] = [this.#shown, this.find('.picture-box')];
    if (
      !picture ||
      !box ||
      (box.scrollTop + box.scrollLeft > 0 && changed.size === 1 && changed.has('entry'))
    )
      return;
    const { x, y } = tableIn(picture);
    const scale = picture.canvas.clientWidth / picture.canvas.width;
    box.scrollTo(x * scale, y * scale);
  }

  #toggleSize(): void {
    this.isEnlarged = !this.isEnlarged;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.isEnlarged) return;
    event.stopPropagation();
    this.isEnlarged = false;
  }

  #onChosen(event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Cleared so that choosing the same file again fires `change`.
    input.value = '';
    if (file) void this.#take(file);
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) void this.#take(file);
  }

  /** A paste is ours if it is made in the solver, or with the focus nowhere. */
  #onPaste(event: ClipboardEvent, host: Element): void {
    const { target, clipboardData, defaultPrevented } = event;
    const file = clipboardData?.files[0];
    const isOurs = target === host || (target === this.ownerDocument.body && host.clientWidth > 0);
    // Cells from a spreadsheet come as text and as a picture of it.
    const isText =
      clipboardData?.types.includes('text/plain') && host.shadowRoot?.activeElement?.matches('textarea');
    if (!file || !isOurs || isText || defaultPrevented) return;
    event.preventDefault();
    void this.#take(file);
  }

  async #take(file: File): Promise<void> {
    this.#latestFile = file;
    const drawing = await openPicture(file);
    if (file !== this.#latestFile) return;
    if ('key' in drawing) return void (this.news = drawing);

    const { canvas } = drawing;
    const waiting = this.#show({ canvas, proposal: {} }, { key: 'readingPicture' });
    // Without a reader, or the network to fetch it, the picture is still worth having in sight.
    const reader = await this.entry.findReader().catch(() => undefined);
    const reading = await reader?.(drawing.getImageData(0, 0, canvas.width, canvas.height));
    await this.updateComplete;
    if (this.#shown !== waiting) return;
    if (reading && 'cascades' in reading)
      this.#show({ canvas, proposal: proposalOf(reading), boxes: reading.boxes });
    else this.news = { key: reading?.key ?? 'pictureNotRead' };
  }

  #show(picture: Picture, news?: Message): Picture {
    const {
      proposal,
      proposal: { doubtful = [] },
    } = picture;
    this.entry.propose(proposal);
    // The page's answer comes after this element has rendered.
    this.entry = { ...this.entry, proposal, doubtful };
    this.news = news;
    return (this.picture = picture);
  }
}
