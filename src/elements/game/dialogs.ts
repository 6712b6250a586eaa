import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Settings } from '../../game/saves/settings.js';
import { lossNotice, playable, statusOf } from '../../game/snapshot.js';
import { textToCopy, toggle } from '../shared/widgets.js';
import type { Action, DialogName } from './controls.js';
import { actionButton, type Scene } from './game-part.js';

const settingToggle = ({ words, snapshot, controls }: Scene, name: keyof Settings): TemplateResult =>
  toggle(words.say(name), snapshot.settings[name], (on) => controls.store.changeSettings({ [name]: on }));

function menu(scene: Scene): TemplateResult {
  const { snapshot } = scene;
  const rows = (...actions: (Action | false | undefined)[]): unknown =>
    actions.map((action) => (action ? actionButton(scene, action, { look: 'row' }) : ''));
  const canReview = statusOf(snapshot) === 'won' || lossNotice(snapshot)?.offers?.includes('review');
  const inPlay = !!playable(snapshot);
  return html`${rows(inPlay && 'check', inPlay && 'solution', canReview && 'review')}${settingToggle(scene, 'checkEveryMove')}
    <hr />
    ${rows(snapshot.left && 'goBack', 'chooseDeal', 'calendar')}
    <hr />
    ${rows('records', 'settings', 'help')}`;
}

function help({ words }: Scene): TemplateResult {
  const sections = (['helpRules', 'helpControls', 'helpAdvice'] as const).map((key) => {
    const [heading, ...points] = words.say(key).split('|');
    return html`<h3>${heading}</h3>
      <ul>
        ${points.map((point) => html`<li>${point}</li>`)}
      </ul>`;
  });
  return html`<div class="prose" role="document" tabindex="0">${sections}</div>`;
}

const CONTENT: Record<DialogName, (scene: Scene) => unknown> = {
  menu,
  help,
  chooseDeal: () => html`<freecell-deal-entry></freecell-deal-entry>`,
  calendar: () => html`<freecell-calendar></freecell-calendar>`,
  records: () => html`<freecell-stats-panel part="stats"></freecell-stats-panel>`,
  settings: (scene) =>
    (['oneTap', 'fourColours', 'hideClock', 'noLetterKeys', 'sound'] as const).map((name) =>
      settingToggle(scene, name),
    ),
  copyThis: ({ words, controls }) => textToCopy(words.say('copyThis'), controls.textToCopy),
};

export function openDialog(scene: Scene): unknown {
  const { words, controls } = scene;
  const name = controls.dialog;
  // A closed dialog's `close` event comes late, when the next one may be open.
  const dismiss = (): unknown => controls.dialog === name && controls.showDialog();
  return (
    name &&
    keyed(
      name,
      html`<freecell-dialog
        .heading=${words.say(name)}
        .content=${CONTENT[name](scene)}
        .dismiss=${dismiss}
      ></freecell-dialog>`,
    )
  );
}
