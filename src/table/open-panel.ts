import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { featureView } from '../ui/features.js';
import type { Scene } from '../ui/game-part.js';
import { textToCopy } from '../ui/widgets.js';

/** The panel that is open, if one is, in a dialog of its own. The lessons take the table's place instead. */
export function openPanel(scene: Scene): unknown {
  const { words, snapshot, dispatch } = scene;
  const { panel, textToCopy: text } = snapshot;
  const name = text === undefined ? panel : 'copyThis';
  if (!name || name === 'learn') return;
  const content = name === 'copyThis' ? textToCopy(words.say(name), text!) : featureView(name, scene);
  const dismiss = (): unknown => dispatch({ type: 'dismiss', panel: name });
  return (
    content &&
    keyed(
      name,
      html`<freecell-dialog
        .heading=${words.say(name)}
        .content=${content}
        @dismiss=${dismiss}
      ></freecell-dialog>`,
    )
  );
}
