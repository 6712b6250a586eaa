import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Embed } from './check.js';

/** The folder that the studio is served from. It never comes from the draft, which anyone may have written. */
export const BASE = new URL('./', location.href).href;

/** A part of the studio that follows the checked draft. It draws in the page, whose style sheet it uses. */
export abstract class Panel extends LitElement {
  @property({ attribute: false }) declare embed: Embed;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A row of radio buttons that looks like tabs. */
export const segments = <Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult =>
  html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${(Object.keys(names) as Value[]).map(
      (value) =>
        html`<label
          ><input
            type="radio"
            name=${label}
            value=${value}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          />${names[value]}</label
        >`,
    )}
  </div>`;

export const options = (
  names: Iterable<readonly [value: string, name: string]>,
  chosen: string,
): TemplateResult[] =>
  [...names].map(
    ([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  );
