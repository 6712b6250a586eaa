import { actionNamed } from '../../game/features.js';
import { isAvailable } from '../../game/gate.js';
import { aside } from '../../table/messages.js';
import { actionButton, type Scene } from '../../ui/game-part.js';
import { ICONS } from '../../ui/icons.js';
import { whyNotKept } from '../../ui/panels/not-kept.js';
import { button } from '../../ui/widgets.js';
import { mayBeMovingIn } from './installed.js';
import { isPasteDeclined } from './intents.js';

/** The line that offers Paste to an installed app with no games yet. */
export function pasteOffer(scene: Scene): unknown {
  const { words, snapshot, dispatch } = scene;
  if (!mayBeMovingIn(snapshot) || isPasteDeclined.get(snapshot)) return;
  const paste = actionNamed('paste')?.name;
  if (!paste || !isAvailable(snapshot, paste) || whyNotKept(snapshot)) return;
  return aside(words.say('pasteOffer'), [
    actionButton(scene, paste),
    button(words.say('dismiss'), () => dispatch('declinePaste'), { look: 'round', icon: ICONS.close }),
  ]);
}
