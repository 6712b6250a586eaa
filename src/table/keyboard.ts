import { isPileKey, shortcutOf } from './input/keys.js';
import { actionNamed } from '../game/features.js';
import { isOffered, isPossible } from '../game/gate.js';
import { isUnderWay } from '../engine/game.js';
import type { Table } from './piles/table.js';
import type { Scene } from '../ui/game-part.js';

/** Acts on a key pressed anywhere in the game. Returns false for keys that belong to the page. */
export function handleKey(event: KeyboardEvent, { snapshot, dispatch }: Scene, table: Table | null): boolean {
  const { panel, study, result, game } = snapshot;
  const isTableAway = !!study || actionNamed(panel)?.opens === 'screen';
  const target = event.target as Element;
  const frame = event.currentTarget as Element;

  // What the host has put in a slot is its own.
  if (!frame.contains(target)) return false;
  if (event.key === 'Escape') {
    if (isTableAway || (result && result.id !== game?.id)) dispatch('close');
    else if (isPossible(snapshot, 'cancel')) dispatch('cancel');
    else if (snapshot.pick) dispatch({ type: 'gesture', gesture: { kind: 'cancel' } });
    else return !!table?.cancelDrag();
    return true;
  }
  if (isTableAway || target.matches('input,textarea')) return false;
  if (target.matches('.frame, .notice') && isPileKey(event)) {
    const next = frame.querySelector<HTMLElement>('.notice button');
    if (next) next.focus();
    else table?.focusPile(0, { preventScroll: true });
    return true;
  }

  const shortcut = shortcutOf(event, !snapshot.settings.noLetterKeys);
  if (!shortcut) return false;
  // A held key may run back through the moves, but should not deal game after game.
  const isDue = !event.repeat || shortcut === 'undo' || shortcut === 'redo';
  if (shortcut === 'home' || shortcut === 'cell') {
    const pile = table?.focusedPile;
    if (isDue && pile !== undefined)
      dispatch({ type: 'gesture', gesture: { kind: shortcut, pile, count: 1 } });
    return true;
  }
  // Off the table a screen reader keeps most letters for browsing, and an N that it lets through is not meant for us.
  if (shortcut === 'newGame' && isUnderWay(game) && target.matches('button:not(.pile)')) {
    const newButton = frame.querySelector<HTMLElement>('.new-game');
    newButton?.focus();
    return !!newButton;
  }
  const pause = game?.paused ? 'resume' : 'pause';
  const action =
    shortcut === 'hint' ? actionNamed(shortcut)?.name : shortcut === 'togglePause' ? pause : shortcut;
  if (!action) return false;
  if (isDue) dispatch(action);
  return isOffered(snapshot, action);
}
