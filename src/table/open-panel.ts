import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { featureView } from '../ui/features.js';
import type { Scene } from '../ui/game-part.js';
import { textToCopy } from '../ui/widgets.js';

/** The panel that is open, if one is, in a dialog of its own. */
export function openPanel(scene: Scene): unknown {
  const { words, snapshot, controls } = scene;
  const name = snapshot.panel;
  // A closed dialog's `close` event comes late, when the next one may be open.
  const dismiss = (): unknown => controls.store.snapshot.panel === name && controls.store.closePanel();
  const content =
    name === 'copy'
      ? textToCopy(words.say('copyThis'), snapshot.textToCopy!)
      : name && featureView(name, scene);
  return (
    name &&
    content &&
    keyed(
      name,
      html`<freecell-dialog
        .heading=${words.say(name === 'copy' ? 'copyThis' : name)}
        .content=${content}
        @dismiss=${dismiss}
      ></freecell-dialog>`,
    )
  );
}
