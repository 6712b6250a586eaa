// The form. Which fields it has, and of what kind, follows from the attributes' declaration.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { MOST_CELLS } from '../../../engine/rules/rules.js';
import type { Attribute } from '../../attributes.js';
import { type Embed, leastHeight, textOf, USUAL, wordsIn } from './check.js';
import { colourFields } from './colour-fields.js';
import {
  askedAttributes,
  type Draft,
  PRODUCTS,
  type Source,
  sourceOf,
  sourcesFor,
  withProduct,
  withValues,
} from './draft.js';
import { type Field, FIELDS, GROUPS, PRODUCT_NAMES, sourceName } from './fields.js';
import { options, valueOf } from './panel.js';

interface Context {
  readonly draft: Draft;
  readonly embed: Embed;
  set(name: string, value?: string): void;
}

/** By city, so that typing its first letters finds it. */
const ZONES = Intl.supportedValuesOf('timeZone')
  .filter((zone) => zone.includes('/'))
  .map((zone) => [zone, zone.replaceAll('_', ' ').split('/').reverse().join(', ')] as const)
  .sort((a, b) => a[1].localeCompare(b[1]));

const fieldOf = ({ property, name }: Attribute): Field => FIELDS[property] ?? { group: 'more', label: name };

/** The values to choose from, with their names, if the attribute takes one of a few. */
function choicesOf(
  { property, choices }: Attribute,
  { names = {}, unset }: Field,
): Map<string, string> | undefined {
  const cells =
    property === 'cells' ? Array.from({ length: MOST_CELLS + 1 }, (_, count) => String(count)) : undefined;
  const values = choices ?? cells ?? (unset ? Object.keys(names) : undefined);
  if (!values) return;
  return new Map([
    ...(unset ? [['', unset] as const] : []),
    ...values.map((value) => [value === USUAL[property] ? '' : value, names[value] ?? value] as const),
    ...(property === 'timeZone' ? ZONES : []),
  ]);
}

function notes(name: string, help: string | undefined, { problems }: Embed): TemplateResult {
  return html`<div id="${name}-notes">
    ${help ? html`<p class="help">${help}</p>` : nothing}
    <p class="problem" role="status">${problems[name]}</p>
  </div>`;
}

function textBox(
  name: string,
  { input, example }: Partial<Field>,
  { draft, embed, set }: Context,
): TemplateResult {
  const onInput = (event: Event): void => set(name, valueOf(event) || undefined);
  const value = draft.values[name] ?? '';
  const isBad = name in embed.problems;
  return input === 'lines'
    ? html`<textarea
        id=${name}
        name=${name}
        rows="4"
        spellcheck="false"
        placeholder=${example ?? ''}
        aria-describedby="${name}-notes"
        aria-invalid=${isBad}
        .value=${value}
        @input=${onInput}
      ></textarea>`
    : html`<input
        id=${name}
        name=${name}
        type=${input ?? 'text'}
        autocomplete="off"
        spellcheck="false"
        placeholder=${example ?? ''}
        aria-describedby="${name}-notes"
        aria-invalid=${isBad}
        .value=${value}
        @input=${onInput}
      />`;
}

function menu(name: string, choices: Map<string, string>, { embed, set }: Context): TemplateResult {
  const chosen = textOf(embed, name) ?? '';
  // A zone has more names than the browser lists.
  if (!choices.has(chosen)) choices.set(chosen, chosen);
  return html`<select
    id=${name}
    name=${name}
    aria-describedby="${name}-notes"
    @change=${(event: Event) => set(name, valueOf(event) || undefined)}
  >
    ${options(choices, chosen)}
  </select>`;
}

const tick = (
  name: string,
  value: string,
  label: string,
  isOn: boolean,
  toggle: () => void,
): TemplateResult =>
  html`<label class="tick"
    ><input
      type="checkbox"
      name=${name}
      value=${value}
      .checked=${live(isOn)}
      @change=${toggle}
    />${label}</label
  >`;

function wordList(name: string, field: Field, { embed, set }: Context): TemplateResult {
  const known = Object.keys(field.words ?? {});
  const chosen = wordsIn(textOf(embed, name));
  const toggle = (word: string): void =>
    set(name, known.filter((each) => chosen.includes(each) !== (each === word)).join(' ') || undefined);
  return html`<fieldset class="field">
    <legend>${field.label}</legend>
    <div class="ticks">
      ${known.map((word) => tick(name, word, field.words?.[word] ?? word, chosen.includes(word), () => toggle(word)))}
    </div>
    ${notes(name, field.help, embed)}
  </fieldset>`;
}

function attributeField(attribute: Attribute, context: Context): TemplateResult {
  const { name, kind } = attribute;
  const field = fieldOf(attribute);
  if (field.words) return wordList(name, field, context);
  const isOn = !!context.embed.attributes[name];
  const choices = choicesOf(attribute, field);
  const control =
    kind === 'flag'
      ? tick(name, 'on', field.label, isOn, () => context.set(name, isOn ? undefined : 'on'))
      : html`<label for=${name}>${field.label}</label
          >${choices ? menu(name, choices, context) : textBox(name, field, context)}`;
  return html`<div class="field ${name}">${control}${notes(name, field.help, context.embed)}</div>`;
}

const heightField = (context: Context): TemplateResult =>
  html`<div class="field">
    <label for="height">Height in pixels</label>
    ${textBox('height', { example: context.embed.element === 'teaser' ? '120' : 'Fits the reader’s screen' }, context)}
    ${notes('height', context.embed.element === 'teaser' ? `From ${leastHeight('teaser')} for a strip, or 250 for a box.` : undefined, context.embed)}
  </div>`;

function sourceField(draft: Draft, change: (draft: Draft) => void): unknown {
  const sources = sourcesFor(draft.product);
  if (sources.length < 2) return nothing;
  return html`<div class="field">
    <label for="source">Which cards</label>
    <select id="source" @change=${(event: Event) => change({ ...draft, source: valueOf(event) as Source })}>
      ${options(
        sources.map((source) => [source, sourceName(source, draft.product)] as const),
        sourceOf(draft),
      )}
    </select>
  </div>`;
}

const products = (draft: Draft, change: (draft: Draft) => void): TemplateResult =>
  html`<div class="products" role="radiogroup" aria-label="What to show">
    ${PRODUCTS.map(
      (product) =>
        html`<label>
          <input
            type="radio"
            name="show"
            value=${product}
            .checked=${live(product === draft.product)}
            @change=${() => change(withProduct(draft, product))}
          />
          <b>${PRODUCT_NAMES[product][0]}</b> <small>${PRODUCT_NAMES[product][1]}</small>
        </label>`,
    )}
  </div>`;

/** The groups that have been open. One that holds a choice starts open, and stays so when that is cleared. */
const opened = new Set(['cards', 'look']);

export function form(draft: Draft, embed: Embed, change: (draft: Draft) => void): TemplateResult {
  const setAll = (values: Draft['values']): void => change(withValues(draft, values));
  const context: Context = { draft, embed, set: (name, value) => setAll({ [name]: value }) };
  const order = Object.keys(FIELDS);
  const asked = askedAttributes(draft).sort((a, b) => order.indexOf(a.property) - order.indexOf(b.property));
  const groups = Object.entries(GROUPS).map(([group, title]) => {
    const attributes = asked.filter((attribute) => fieldOf(attribute).group === group);
    if (!attributes.length) return nothing;
    if (attributes.some(({ name }) => draft.values[name] !== undefined)) opened.add(group);
    return html`<details ?open=${opened.has(group)}>
      <summary>${title}</summary>
      <div class="fields">
        ${group === 'cards' ? sourceField(draft, change) : nothing}
        ${repeat(
          attributes,
          ({ name }) => name,
          (attribute) => attributeField(attribute, context),
        )}
        ${group === 'look' ? [colourFields(draft, embed, setAll), heightField(context)] : nothing}
      </div>
    </details>`;
  });
  return html`<form @submit=${(event: Event) => event.preventDefault()}>
    <h2><span class="step">1</span>Choose</h2>
    ${products(draft, change)}${groups}
  </form>`;
}
