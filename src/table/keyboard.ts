import { isPileKey, shortcutOf } from '../input/keys.js';
import { isOffered } from '../game/offers.js';
import type { Table } from './piles/table.js';
import type { Controls } from './controls.js';

/** Acts on a key pressed anywhere in the game. Returns false for keys that belong to the page. */
export function handleKey(event: KeyboardEvent, controls: Controls, table: Table): boolean {
  const { store } = controls;
  const { snapshot } = store;
  const { study, result, game } = snapshot;
  const target = event.target as Element;
  const frame = event.currentTarget as Element;

  // What the host has put in a slot is its own.
  if (!frame.contains(target)) return false;
  if (event.key === 'Escape') {
    if (study || (result && result.id !== game?.id)) store.closePanel();
    else if (snapshot.pick) store.gesture({ kind: 'cancel' });
    else return table.cancelDrag();
    return true;
  }
  if (study || target.matches('input,textarea')) return false;
  if (target.matches('.frame, .notice') && isPileKey(event)) {
    const next = frame.querySelector<HTMLElement>('.notice button');
    if (next) next.focus();
    else table.focusPile(0, { preventScroll: true });
    return true;
  }

  const shortcut = shortcutOf(event, !snapshot.settings.noLetterKeys);
  if (!shortcut) return false;
  // A held key may run back through the moves, but should not deal game after game.
  const isDue = !event.repeat || shortcut === 'undo' || shortcut === 'redo';
  if (shortcut === 'home' || shortcut === 'cell') {
    const pile = table.focusedPile;
    if (isDue && pile !== undefined) store.gesture({ kind: shortcut, pile, count: 1 });
    return true;
  }
  const action = shortcut !== 'togglePause' ? shortcut : game?.paused ? 'resume' : 'pause';
  if (isDue) controls.run(action);
  return isOffered(snapshot, action);
}
