import { html, type TemplateResult } from 'lit';
import { has } from '../../game/config.js';
import { isAvailable } from '../../game/gate.js';
import type { BareIntent } from '../../game/update.js';
import { hasFeature } from '../../ui/features.js';
import { actionButton, type Scene } from '../../ui/game-part.js';
import { ICONS } from '../../ui/panels/icons.js';
import { settingToggle } from '../../ui/setting-toggle.js';

const THIS_GAME = ['check', 'solution', 'review', 'result'] as const;
const OTHER_GAMES = ['goBack', 'new', 'archive', 'games', 'records'] as const;
const LAST_ROW = ['settings', 'help'] as const;

const group = (rows: unknown[], look = 'group'): unknown =>
  rows.length ? html`<div class=${look}>${rows}</div>` : '';

export function menu(scene: Scene): TemplateResult {
  const { snapshot } = scene;
  const { config, result } = snapshot;
  const rows = (actions: readonly (BareIntent & keyof typeof ICONS)[]): TemplateResult[] =>
    actions
      .filter((action) => isAvailable(snapshot, action) && !(action === 'result' && result))
      .filter((action) => hasFeature(action) || action === 'check' || action === 'goBack')
      .map((action) => actionButton(scene, action, { look: 'row', icon: ICONS[action] }));
  // The warning is a hint, so a host that takes away only Settings does not take it away.
  const warning =
    has(config, 'hint') && !has(config, 'settings')
      ? [settingToggle(scene, 'checkEveryMove', ICONS.warning)]
      : [];
  return html`<div class="menu">
    ${group([...rows(THIS_GAME), ...warning])}${group(rows(OTHER_GAMES))}${group(rows(LAST_ROW), 'last-row')}
  </div>`;
}
