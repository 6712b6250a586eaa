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
export const StatsPanel = panel(html`<freecell-game-stats-panel></freecell-game-stats-panel>`);
export const Calendar = panel(html`<freecell-month-view></freecell-month-view>`);
export const NewGame = panel(html`<freecell-new-game-form></freecell-new-game-form>`);
export const MyGames = panel(html`<freecell-my-games></freecell-my-games>`);

export const Dialog = onStage(({ stage }) => {
  const dismiss = () => (stage.content = () => '');
  return html`<freecell-modal
    heading="A dialog"
    .content=${html`<p>Its content.</p>`}
    @dismiss=${dismiss}
  ></freecell-modal>`;
});

export const Playback = onStage(({ start, steps }) => {
  const onStep = ({ currentTarget, detail }) => (currentTarget.step = detail);
  return html`<freecell-playback-view
    .start=${start}
    .steps=${steps}
    .step=${0}
    @playback-step=${onStep}
  ></freecell-playback-view>`;
});

export const Solution = onStage(({ snapshot, start, steps, ...scene }) =>
  viewOf('solution', {
    ...scene,
    snapshot: { ...snapshot, study: { game: snapshot.game, start, steps } },
  }),
);
