import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { COLOURS } from '../../attributes.js';
import { type Embed, textOf } from './check.js';
import { coloursOf, LEAST_RATIO, palettesFor, type Warning, warningsFor } from './colours.js';
import type { Draft } from './draft.js';
import { COLOUR_NAMES } from './fields.js';
import { valueOf } from './panel.js';

type SetValues = (values: Draft['values']) => void;

const sample = ([color, background]: readonly string[]): TemplateResult =>
  html`<span class="sample" aria-hidden="true" style=${styleMap({ color, background })}></span>`;

function warning({ front, back, ratio, seen, better, fix }: Warning, set: SetValues): TemplateResult {
  return html`<div class="warning">
    <p>
      ${sample(seen)} “${COLOUR_NAMES[front]}” and “${COLOUR_NAMES[back]}” are too close to
      read${back in fix ? ' in some of the themes that readers may get' : ''}. Their contrast is
      ${(Math.floor(ratio * 10) / 10).toFixed(1)}, and should be ${LEAST_RATIO} or more.
    </p>
    <button type="button" @click=${() => set(fix)}>
      ${sample(better)} Use ${better[0]} with ${better[1]}
    </button>
  </div>`;
}

/** A picker and a text box for each colour. An empty box leaves the theme's own. */
export function colourFields({ values }: Draft, embed: Embed, set: SetValues): TemplateResult {
  const theme = textOf(embed, 'theme');
  const shown = { ...coloursOf(palettesFor(theme)[0]), ...embed.colours };
  const rows = COLOURS.map((name) => {
    const onInput = (event: Event): void => set({ [name]: valueOf(event) || undefined });
    return html`<div class="colour field">
      <label for=${name}>${COLOUR_NAMES[name]}</label>
      <input
        type="color"
        aria-label="${COLOUR_NAMES[name]}: pick a colour"
        .value=${shown[name]}
        @input=${onInput}
      />
      <input
        id=${name}
        name=${name}
        placeholder="Default"
        autocomplete="off"
        spellcheck="false"
        aria-invalid=${name in embed.problems}
        aria-describedby="${name}-notes"
        .value=${values[name] ?? ''}
        @input=${onInput}
      />
      <p class="problem" id="${name}-notes" role="status">${embed.problems[name]}</p>
    </div>`;
  });
  return html`<fieldset>
    <legend>Your colours</legend>
    <div class="colours">${rows}</div>
    <div role="status">${warningsFor(embed.colours, theme).map((each) => warning(each, set))}</div>
  </fieldset>`;
}
