import { statusOf } from '../../game/snapshot.js';
import { isPileKey, shortcutOf } from '../../input/keys.js';
import type { Table } from '../table/table.js';
import type { Controls } from './controls.js';

/** Acts on a key pressed anywhere in the game. Returns false for keys that belong to the page. */
export function handleKey(event: KeyboardEvent, controls: Controls, table: Table): boolean {
  const { store } = controls;
  const { snapshot } = store;
  const { study } = snapshot;
  const target = event.target as Element;

  if (event.key === 'Escape') {
    if (study) store.closePanel();
    else if (snapshot.pick) store.gesture({ kind: 'cancel' });
    else return table.cancelDrag();
    return true;
  }
  if (study || target.matches('input,textarea')) return false;
  if (target.matches('.frame') && isPileKey(event)) {
    table.focusPile(0, { preventScroll: true });
    return true;
  }

  const shortcut = shortcutOf(event, !snapshot.settings.noLetterKeys);
  if (!shortcut) return false;
  // A held key may run back through the moves, but should not deal game after game.
  if (event.repeat && shortcut !== 'undo' && shortcut !== 'redo') return true;
  if (shortcut === 'home' || shortcut === 'cell') {
    const pile = table.focusedPile;
    if (pile !== undefined) store.gesture({ kind: shortcut, pile, count: 1 });
  } else if (shortcut === 'togglePause') {
    store.setPaused(statusOf(snapshot) !== 'paused');
  } else {
    controls.run(shortcut);
  }
  return true;
}
