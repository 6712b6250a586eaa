import { html } from 'lit';
import { deal } from '../src/engine/rules/deal.ts';
import { interpret } from '../src/engine/rules/gesture.ts';
import { rulesOf } from '../src/engine/rules/rules.ts';
import { play } from '../src/engine/rules/step.ts';
import { onStage } from './stage.js';

export default {
  title: 'Table',
  args: { theme: 'classic' },
  argTypes: {
    theme: { control: 'select', options: ['auto', 'light', 'dark', 'classic', 'contrast', 'paper'] },
  },
};

/** All that a table needs to be played: a view, and an answer to each gesture. */
function perform(gesture) {
  const { position, pick: held } = this.view;
  const { pick, move } = interpret(position, held, gesture);
  const step = move && play(position, move);
  this.view = { ...this.view, pick, position: step?.position ?? position, flight: step?.autoPlayed };
  return !!move;
}

function table({ rules = rulesOf('freecell'), size = 'height: 100%', ...flags }) {
  const view = { position: deal(617, rules), playable: true, ...flags };
  return onStage(
    () => html`<freecell-table style=${size} .view=${view} .perform=${perform}></freecell-table>`,
  );
}

export const Standard = table({});
export const TenCascades = table({ rules: rulesOf('seahaven') });
export const EightCells = table({ rules: rulesOf('eight-off') });
export const UprightPhone = table({ size: 'width: 360px; height: 590px' });
export const PhoneOnItsSide = table({ size: 'width: 590px; height: 360px' });
export const LeftHanded = table({ leftHanded: true });
export const CardsDueHome = table({ markDue: true });
