// Saved games in the shape that is exported, and libraries to put them in.
import { deal, solve } from '../../src/engine.ts';
import { bulk, StoredLibrary } from '../../src/storage/stored-library.ts';

// Loaded now, since a test waits only for promises, and loading code takes longer.
await bulk.load();

const START = Date.parse('2026-01-01T12:00Z');
const verdicts = new Map();
const lines = new Map();

export function winningLine(dealNumber) {
  if (!lines.has(dealNumber)) lines.set(dealNumber, solve(deal(dealNumber), { effort: 'short' }).moves);
  return lines.get(dealNumber);
}

/** The same few deals come again and again, so the solver is asked about each only once. */
export function withMemory(solve) {
  return (position, effort, options) => {
    const key = JSON.stringify([position, effort, options?.maxNodes]);
    if (!verdicts.has(key)) verdicts.set(key, solve(position, effort, options));
    return verdicts.get(key);
  };
}

/** A won game, `index` minutes into 2026. */
export function win(index, fields) {
  const time = START + index * 60_000;
  const dealNumber = fields?.dealNumber ?? 46;
  return {
    ...{ id: `game-${index}`, status: 'won', variant: 'freecell', cells: 4, dealNumber },
    ...{ moves: winningLine(dealNumber), version: { tab: 50 }, elapsedMs: 200_000 },
    ...{ startedAt: time, playedAt: time + 1, dealtStamp: time, playedStamp: time + 1, ...fields },
  };
}

export const begun = (index, fields) =>
  win(index, { status: 'unfinished', moves: ['1a'], version: { tab: 1 }, ...fields });

/** A game that was left for a new deal, which ends a win streak. */
export const left = (index, fields) => begun(index, { leftStamp: START + index * 60_000 + 2, ...fields });

const PUZZLE_BOARD = `Foundations: H-J C-K D-K S-K\nFreecells: -\n: QH KH${'\n:'.repeat(7)}`;

/** A solved puzzle of one move. */
export const solvedPuzzle = (index, fields) =>
  win(index, { id: `puzzle-${index}`, cells: 1, board: PUZZLE_BOARD, winIn: 1, moves: ['1a'], ...fields });

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));
export const textOf = (games, more) => JSON.stringify({ format: 2, games, ...more });

/** A page's library on a device of the rig, with these games imported. */
export async function openLibrary(device, games) {
  const library = new StoredLibrary(device.openStore(''), device);
  library.subscribe(() => {});
  await library.load();
  const outcome = games && (await library.importData(textOf(games)));
  if (outcome?.key) throw new Error(JSON.stringify(outcome));
  return library;
}
