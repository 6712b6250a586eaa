import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Action, Panel } from '../../game/house.js';
import { isAvailable } from '../../game/offers.js';
import { textToCopy, toggle } from '../shared/widgets.js';
import { actionButton, type Scene } from '../shared/game-part.js';

const settingToggle = (
  { words, snapshot, controls }: Scene,
  name: 'oneTap' | 'fourColours' | 'hideClock' | 'noLetterKeys' | 'sound' | 'checkEveryMove',
): TemplateResult =>
  toggle(words.say(name), snapshot.settings[name], (on) => controls.store.changeSettings({ [name]: on }));

function menu(scene: Scene): TemplateResult {
  const rows = (...actions: Action[]): unknown =>
    actions.map((action) =>
      isAvailable(scene.snapshot, action) ? actionButton(scene, action, { look: 'row' }) : '',
    );
  return html`${rows('check', 'solution', 'review')}${settingToggle(scene, 'checkEveryMove')}
    <hr />
    ${rows('goBack', 'new', 'archive')}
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

const CONTENT: Record<Panel, (scene: Scene) => unknown> = {
  menu,
  help,
  games: () => '',
  new: () => html`<freecell-deal-entry></freecell-deal-entry>`,
  archive: () => html`<freecell-calendar></freecell-calendar>`,
  records: () => html`<freecell-stats-panel part="stats"></freecell-stats-panel>`,
  settings: (scene) =>
    (['oneTap', 'fourColours', 'hideClock', 'noLetterKeys', 'sound'] as const).map((name) =>
      settingToggle(scene, name),
    ),
  copy: ({ words, snapshot }) => textToCopy(words.say('copyThis'), snapshot.textToCopy!),
};

export function openDialog(scene: Scene): unknown {
  const { words, controls } = scene;
  const name = scene.snapshot.panel;
  // A closed dialog's `close` event comes late, when the next one may be open.
  const dismiss = (): unknown => controls.store.snapshot.panel === name && controls.store.closePanel();
  return (
    name &&
    keyed(
      name,
      html`<freecell-dialog
        .heading=${words.say(name === 'copy' ? 'copyThis' : name)}
        .content=${CONTENT[name](scene)}
        .dismiss=${dismiss}
      ></freecell-dialog>`,
    )
  );
}
