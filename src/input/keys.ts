import { cascadesOf, cellsOf, FOUNDATIONS, type Pile } from '../rules/pile.js';
import { STANDARD } from '../rules/rules.js';

export const READING_ORDER = [...cellsOf(STANDARD), ...FOUNDATIONS, ...cascadesOf(STANDARD)];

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
function letterOf({ key, code }: Key): string {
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

const ARROW_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: 15,
  ArrowRight: 1,
  ArrowUp: 8,
  ArrowDown: 8,
};

/** The pile that an arrow key leads to. The two rows of eight wrap around. */
export function neighbourOf(pile: Pile, { key, ctrlKey, metaKey, altKey }: Key): Pile | undefined {
  const step = ARROW_STEPS[key];
  if (step && !ctrlKey && !metaKey && !altKey)
    return READING_ORDER[(READING_ORDER.indexOf(pile) + step) % 16];
}
