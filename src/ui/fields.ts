// Form controls. They are apart from widgets.ts because the first board has none.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from './icons.js';

export const toggle = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  path?: string,
): TemplateResult =>
  html`<label class="toggle">
    ${path && icon(path)}<span .textContent=${label}></span
    ><input
      type="checkbox"
      role="switch"
      .checked=${live(checked)}
      @change=${(event: Event) => {
        // The switch shows the new value only once that is rendered, since the host may hold the change back.
        (event.target as HTMLInputElement).checked = checked;
        onChange(!checked);
      }}
    />
  </label>`;

export function dropdown(
  label: string,
  options: string[],
  selected: number,
  choose: (index: number) => void,
): TemplateResult {
  return html`<select
    part="button"
    class="button"
    aria-label=${label}
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).selectedIndex)}
  >
    ${options.map((option, index) => html`<option .selected=${live(index === selected)}>${option}</option>`)}
  </select>`;
}

/** A box of text to copy by hand, for when the clipboard refuses. */
export const textToCopy = (label: string, text: string): TemplateResult =>
  html`<textarea
    readonly
    translate="no"
    rows="6"
    autofocus
    aria-label=${label}
    .value=${text}
    @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
  ></textarea>`;
