import { html } from 'lit';
import { onStage } from './stage.js';

export default {
  title: 'Inner elements',
  args: { theme: 'classic' },
  argTypes: { theme: { control: 'select', options: ['auto', 'light', 'dark', 'classic', 'contrast'] } },
};

// Piles take their size from the table's layout, and from its container.
const row = (piles) =>
  onStage(
    () => html`<div style="container: table / size; height: 100%"><div class="layout">${piles}</div></div>`,
  );
const panel = (content) =>
  onStage(() => html`<div class="panel" style="width: 340px; padding: 12px">${content}</div>`);

export const FreeCells = row(html`<freecell-cells></freecell-cells>`);
export const Foundations = row(html`<freecell-foundations></freecell-foundations>`);
export const Cascades = row(html`<freecell-cascades style="grid-row: 1 / 3"></freecell-cascades>`);

export const Table = onStage(
  ({ store, view }) =>
    html`<freecell-table
      style="height: 100%"
      .view=${view}
      .perform=${(gesture) => store.gesture(gesture)}
    ></freecell-table>`,
);

export const Toolbar = onStage(() => html`<freecell-toolbar></freecell-toolbar>`);
export const Scoreboard = onStage(() => html`<freecell-scoreboard></freecell-scoreboard>`);
export const StatsPanel = panel(html`<freecell-stats-panel></freecell-stats-panel>`);
export const Calendar = panel(html`<freecell-calendar></freecell-calendar>`);
export const NewGame = panel(html`<freecell-new-game></freecell-new-game>`);
export const MyGames = panel(html`<freecell-games></freecell-games>`);

export const Dialog = onStage(({ stage }) => {
  const dismiss = () => (stage.content = () => '');
  return html`<freecell-dialog
    heading="A dialog"
    .content=${html`<p>Its content.</p>`}
    .dismiss=${dismiss}
  ></freecell-dialog>`;
});

export const Playback = onStage(({ start, steps }) => {
  function onStep(step) {
    this.step = step;
  }
  return html`<freecell-playback
    .start=${start}
    .steps=${steps}
    .step=${0}
    .onStep=${onStep}
  ></freecell-playback>`;
});

export const Study = onStage(
  ({ start, steps }) => html`<freecell-study .study=${{ kind: 'solution', start, steps }}></freecell-study>`,
);
