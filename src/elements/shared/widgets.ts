import { html, type TemplateResult } from 'lit';
import { icon } from './icons.js';

export interface ButtonOptions {
  /** A class for its look: `primary`, `tool` (icon over label), `round` (icon alone) or `row`. */
  look?: string;
  icon?: string;
  disabled?: boolean;
}

/** Never `disabled` natively: that would drop focus out of the game, and its keys with it. */
export function button(
  label: string,
  onClick: () => void,
  { look = '', icon: path, disabled }: ButtonOptions = {},
): TemplateResult {
  const isIconOnly = look.includes('round');
  return html`<button
    part="button"
    class="button ${look}"
    title=${isIconOnly ? label : ''}
    aria-disabled=${!!disabled}
    @click=${() => disabled || onClick()}
  >
    ${path && icon(path)}<span class=${isIconOnly ? 'unseen' : ''}>${label}</span>
  </button>`;
}

export const toggle = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): TemplateResult =>
  html`<label class="toggle">
    ${label}<input
      type="checkbox"
      role="switch"
      .checked=${checked}
      @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
    />
  </label>`;

export type Figure = readonly [label: string, value: unknown];

export const figures = (items: readonly (Figure | false)[]): TemplateResult =>
  html`<dl class="figures">
    ${items.map((item) =>
      item
        ? html`<div>
            <dt>${item[0]}</dt>
            <dd>${item[1] ?? '\u2013'}</dd>
          </div>`
        : '',
    )}
  </dl>`;

/** For when the clipboard refuses. */
export const textToCopy = (label: string, text: string): TemplateResult =>
  html`<textarea
    readonly
    rows="5"
    autofocus
    aria-label=${label}
    .value=${text}
    @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
  ></textarea>`;
