import type { Pile } from '../../engine/rules/pile.js';
import type { TableLayout } from '../../engine/geometry/layout.js';

export type Shortcut = 'home' | 'cell' | 'hint' | 'undo' | 'redo' | 'newGame' | 'togglePause';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const LETTERS: Partial<Record<string, Shortcut>> = {
  f: 'home',
  c: 'cell',
  h: 'hint',
  u: 'undo',
  n: 'newGame',
  p: 'togglePause',
};

/** The Latin letter printed on the key; for other scripts, the one at that place on a US keyboard. */
export function letterOf({ key, code }: Key): string {
  const isOtherScript = /^[^\0-\x7f]$/.test(key) || key === 'Process';
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

export function shortcutOf(event: Key, lettersOn: boolean): Shortcut | undefined {
  const letter = letterOf(event);
  if (event.altKey) return;
  if (!event.ctrlKey && !event.metaKey) return lettersOn ? LETTERS[letter] : undefined;
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  if (letter === 'y' && !event.shiftKey) return 'redo';
}

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** The keys that move between the piles or press one. With a modifier they are the browser's. */
export const isPileKey = ({ key, ctrlKey, metaKey, altKey }: Key): boolean =>
  !ctrlKey && !metaKey && !altKey && [...ARROWS, 'Enter', ' '].includes(key);

/** The pile that an arrow leads to: along the rows, or the nearest in the next row. Both ways wrap around. */
export function neighbourOf(layout: TableLayout, pile: Pile, key: string): Pile | undefined {
  const here = layout.piles.get(pile);
  if (!here || !ARROWS.includes(key)) return;
  const step = key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1;
  const next = <T>(ring: T[], item: T): T => ring[(ring.indexOf(item) + step + ring.length) % ring.length];
  const places = [...layout.piles.values()].sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
  if (key === 'ArrowLeft' || key === 'ArrowRight') return next(places, here).pile;

  const row = next([...new Set(places.map(({ box }) => box.y))], here.box.y);
  const across = ({ box }: typeof here): number => Math.abs(box.x - here.box.x);
  return places.filter(({ box }) => box.y === row).sort((a, b) => across(a) - across(b))[0].pile;
}
