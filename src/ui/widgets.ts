// Text that changes is set as `textContent`: a page translator swaps text nodes for its own, and Lit would lose them.
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

export interface ButtonOptions {
  /** A class for its look: `primary`, `tool` (icon over label), `round` (icon alone), `row` or `link`. A held Enter presses it again only with `repeats`. */
  look?: string;
  icon?: string;
  /** A few characters that stand for the label, as an icon would. */
  badge?: string;
  disabled?: boolean;
  /** The button's claim to the focus: see focus.ts. */
  focus?: 'heir' | 'at-once';
}

/** A button. It is never natively `disabled`, which would drop the focus out of the game and stop its keys. */
export function button(
  label: string,
  onClick: () => void,
  { look = '', icon: path, badge, disabled, focus }: ButtonOptions = {},
): TemplateResult {
  const isIconOnly = look.includes('round');
  return html`<button
    part="button"
    class="button ${look}"
    title=${/round|tool/.test(look) ? label : nothing}
    aria-disabled=${!!disabled}
    data-focus=${focus ?? nothing}
    @click=${() => disabled || onClick()}
  >
    ${path && icon(path)}${badge && html`<span aria-hidden="true" .textContent=${badge}></span>`}<span
      class=${isIconOnly ? 'unseen' : ''}
      .textContent=${label}
    ></span>
  </button>`;
}

export type Figure = readonly [label: string, value: unknown];

export const figures = (items: readonly (Figure | false)[]): TemplateResult =>
  html`<dl class="figures">
    ${items.map((item) =>
      item
        ? html`<div>
            <dt .textContent=${item[0]}></dt>
            <dd
              translate="no"
              class=${item[1] == null ? 'blank' : ''}
              .textContent=${item[1] ?? '\u2013'}
            ></dd>
          </div>`
        : '',
    )}
  </dl>`;
