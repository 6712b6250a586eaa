import { html } from 'lit';
import { viewOf } from '../src/ui/features.ts';
import { onStage } from './stage.js';

export default {
  title: 'Inner elements',
  args: { theme: 'classic' },
  argTypes: {
    theme: { control: 'select', options: ['auto', 'light', 'dark', 'classic', 'contrast', 'paper'] },
  },
};

const panel = (content) =>
  onStage(() => html`<div class="panel" style="width: 340px; padding: 12px">${content}</div>`);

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
    @dismiss=${dismiss}
  ></freecell-dialog>`;
});

export const Playback = onStage(({ start, steps }) => {
  const onStep = ({ currentTarget, detail }) => (currentTarget.step = detail);
  return html`<freecell-playback
    .start=${start}
    .steps=${steps}
    .step=${0}
    @playback-step=${onStep}
  ></freecell-playback>`;
});

export const Solution = onStage(({ snapshot, start, steps, ...scene }) =>
  viewOf('solution', {
    ...scene,
    snapshot: { ...snapshot, study: { game: snapshot.game, start, steps } },
  }),
);
