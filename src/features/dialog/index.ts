import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Dialog } from '../../ui/dialog.js';
import { featureView } from '../../ui/features.js';
import type { Scene } from '../../ui/game-part.js';
import { textToCopy } from '../../ui/fields.js';
import * as panels from '../../ui/panels/index.js';

export const uses = [panels];
export const elements = { 'freecell-dialog': Dialog };

/** The panel that is open, if one is, in a dialog of its own. */
export function view(scene: Scene): unknown {
  const { words, snapshot, dispatch } = scene;
  const { panel, textToCopy: text } = snapshot;
  const name = text === undefined ? panel : 'copyThis';
  if (!name) return;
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
