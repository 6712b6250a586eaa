import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Panel } from '../game/house.js';
import type { Scene } from '../ui/game-part.js';
import { textToCopy } from '../ui/widgets.js';
import { help } from '../features/help/help.js';
import { menu } from '../features/menu/menu.js';
import { settings } from '../features/settings/settings.js';

const CONTENT: Record<Panel, (scene: Scene, hasHostTheme: boolean) => unknown> = {
  menu,
  help,
  settings,
  games: () => html`<freecell-games></freecell-games>`,
  new: () => html`<freecell-new-game></freecell-new-game>`,
  archive: () => html`<freecell-calendar></freecell-calendar>`,
  records: () => html`<freecell-stats-panel part="stats"></freecell-stats-panel>`,
  copy: ({ words, snapshot }) => textToCopy(words.say('copyThis'), snapshot.textToCopy!),
};

/** The panel that is open, if one is, in a dialog of its own. */
export function openPanel(scene: Scene, hasHostTheme: boolean): unknown {
  const { words, snapshot, controls } = scene;
  const name = snapshot.panel;
  // A closed dialog's `close` event comes late, when the next one may be open.
  const dismiss = (): unknown => controls.store.snapshot.panel === name && controls.store.closePanel();
  return (
    name &&
    keyed(
      name,
      html`<freecell-dialog
        .heading=${words.say(name === 'copy' ? 'copyThis' : name)}
        .content=${CONTENT[name](scene, hasHostTheme)}
        @dismiss=${dismiss}
      ></freecell-dialog>`,
    )
  );
}
