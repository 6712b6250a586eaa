import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { InvalidInputDetail } from '../../api/types.js';
import { type Embed, textOf } from './check.js';
import { attributesFor, styleOf } from './code.js';
import { loadWords } from './language.js';
import { BASE, Panel, segments } from './panel.js';

const DEVICES = { phone: { width: 360, height: 640 }, desktop: { width: 960, height: 680 } };
const TEASER_HEIGHT = 120;

/** The real element, at a device's width, scaled down where the studio has less room. */
@customElement('studio-preview')
export class Preview extends Panel {
  @state() private device: keyof typeof DEVICES = innerWidth < 700 ? 'phone' : 'desktop';
  @state() private room = 0;
  /** The element's own refusal, for faults that only dealing can find. */
  @state() private refusal = '';
  #shown?: { key: string; element: HTMLElement };

  protected override firstUpdated(): void {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      requestAnimationFrame(() => (this.room = contentRect.width)),
    );
    for (const stage of this.querySelectorAll('.stage')) observer.observe(stage);
  }

  /** A change of attributes gets a new element, as a reader's first visit would. A change of colour keeps the game. */
  protected override willUpdate(): void {
    const { embed } = this;
    const attributes: Embed['attributes'] = {
      ...attributesFor(embed, BASE),
      ...(embed.element !== 'solver' && { 'storage-key': 'none' }),
    };
    const key = JSON.stringify([embed.element, attributes]);
    if (this.#shown?.key !== key) {
      const element = document.createElement(`freecell-${embed.element}`);
      for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, value === true ? '' : value);
      this.#shown = { key, element };
      this.refusal = '';
      loadWords(textOf(embed, 'lang')).catch((error: Error) => (this.refusal = error.message));
    }
    this.#shown.element.style.cssText = styleOf(embed)
      .map((pair) => pair.join(':'))
      .join(';');
  }

  protected override render(): TemplateResult {
    const isTeaser = this.embed.element === 'teaser';
    const { width } = DEVICES[this.device];
    const height = this.embed.height ?? (isTeaser ? TEASER_HEIGHT : DEVICES[this.device].height);
    const scale = Math.min(1, (this.room || width) / width);
    return html`<div class="heading">
        <h2><span class="step">2</span>Try it</h2>
        ${segments('Width', { phone: 'Phone', desktop: 'Desktop' }, this.device, (device) => (this.device = device))}
      </div>
      <div
        class="stage"
        @click=${(event: Event) => isTeaser && event.preventDefault()}
        @invalid-input=${({ detail }: CustomEvent<InvalidInputDetail>) => (this.refusal = detail.message)}
      >
        <div style=${styleMap({ width: `${width * scale}px`, height: `${height * scale}px` })}>
          <div
            class="device"
            style=${styleMap({ width: `${width}px`, height: `${height}px`, scale: scale < 1 ? scale : null })}
          >
            ${this.#shown?.element}
          </div>
        </div>
      </div>
      <p class="problem" role="status">${this.refusal}</p>
      <p class="help">
        ${isTeaser ? 'On your site it also shows the reader’s streak, and Continue or Solved.' : 'This is the real thing. Games that you play here are not kept.'}
      </p>`;
  }
}
