import { html, type TemplateResult } from 'lit';
import { has } from '../../core/config.js';
import { isAvailable } from '../../core/gate.js';
import { actionButton, type Scene } from '../../ui/game-part.js';
import { ICONS } from '../../ui/icons.js';
import { settingToggle } from '../../ui/setting-toggle.js';

/** This game, other games, and the player's own affairs. */
const GROUPS = [
  ['check', 'solution', 'review', 'result'],
  ['goBack', 'new', 'archive', 'games'],
  ['records', 'settings', 'help'],
] as const;

export function menu(scene: Scene): TemplateResult {
  const { snapshot } = scene;
  const { config, result } = snapshot;
  const switches = [
    has(config, 'hint') && settingToggle(scene, 'checkEveryMove', ICONS.warning),
    false,
    // Here as well as in the settings, where few would come across it.
    has(config, 'settings') && settingToggle(scene, 'oneTap', ICONS.oneTap),
  ];
  const groups = GROUPS.map((actions, index) => {
    const rows = actions
      .filter((action) => isAvailable(snapshot, action) && !(action === 'result' && result))
      .map((action) => actionButton(scene, action, { look: 'row', icon: ICONS[action] }));
    return rows.length || switches[index]
      ? html`<div class="group">${rows}${switches[index] || ''}</div>`
      : '';
  });
  return html`<div class="menu">${groups}</div>`;
}
