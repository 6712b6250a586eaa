import { html, type TemplateResult } from 'lit';
import { has } from '../../game/config.js';
import type { Place } from '../../game/features.js';
import { availableIn, isAvailable } from '../../game/gate.js';
import { actionButton, type Scene } from '../../ui/game-part.js';
import { ICONS } from '../../ui/panels/icons.js';
import { settingToggle } from '../../ui/setting-toggle.js';

const group = (rows: unknown[], look = 'group'): unknown =>
  rows.length ? html`<div class=${look}>${rows}</div>` : '';

export function menu(scene: Scene): TemplateResult {
  const { snapshot } = scene;
  const { config } = snapshot;
  const rows = (place: Place): TemplateResult[] =>
    availableIn(snapshot, place).map(({ name, icon }) => actionButton(scene, name, { look: 'row', icon }));
  const back = isAvailable(snapshot, 'goBack')
    ? [actionButton(scene, 'goBack', { look: 'row', icon: ICONS.goBack })]
    : [];
  // Without Settings, the switch for the lost-game warning goes in the menu, as long as hints are allowed.
  const warning =
    has(config, 'hint') && !has(config, 'settings')
      ? [settingToggle(scene, 'checkEveryMove', ICONS.warning)]
      : [];
  return html`<div class="menu">
    ${group([...rows('thisGame'), ...warning])}${group([...back, ...rows('otherGames')])}${group(rows('lastRow'), 'last-row')}
  </div>`;
}
