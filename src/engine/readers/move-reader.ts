import { listWrittenMoves, withCardsInBrackets, type WrittenMove } from './move-words.js';
import { fIsHome, resolveSpokenMove, type SpokenRefusal } from './spoken-move.js';
import { looksLikeBoard } from './text-kind.js';
import { parseMove } from '../rules/text/notation.js';
import { checkMove, isRefusal, type Move } from '../rules/move.js';
import { homeOf, isCascade } from '../rules/pile.js';
import { isEmpty, isWon, type Position, transfer } from '../rules/position.js';
import { playSafeCards } from '../rules/safe-cards.js';
import { MOST_MOVES, play, type Step } from '../rules/step.js';

/** `key` names a sentence; the rest fills it in. A `badMove` is followed by its reason. */
export type MoveProblem =
  | SpokenRefusal
  | { key: 'movesTooLong' | 'moveAfterWin' | 'movesAreBoard' }
  | { key: 'badMove'; number: number; text: string };

export interface MovesReading {
  /** Our own moves for those of the text, up to its first bad one. */
  readonly steps: readonly Step[];
  readonly problems: readonly MoveProblem[];
}

/** Room for the longest list, however widely it is spaced. */
export const MOST_MOVE_CHARACTERS = 100 * MOST_MOVES;
/** Bounds the work on a list in which every move could mean several things. */
const MOST_GUESSES = 20_000;

/** How a writer fills in what the notation leaves open. */
interface Dialect {
  /** How many cards a bare move into an empty cascade can take. */
  readonly counts: (longest: number) => number[];
  /** What the position can be after a move, as safe cards go home or wait to be written out. */
  readonly settle: (position: Position) => Position[];
  /** This dialect is loose enough to excuse mistakes, so it counts only if the moves win. */
  readonly mustWin?: boolean;
}

const anyCount = (longest: number): number[] => Array.from({ length: longest }, (_, index) => index + 1);
const sendHome = (position: Position): Position[] => [playSafeCards(position).position];

const DIALECTS: readonly Dialect[] = [
  // Ours, and Solitaire Laboratory's.
  { counts: (longest) => [longest], settle: sendHome },
  { counts: () => [1], settle: sendHome },
  // Freecell Solver's, which with -sn does not say how many cards move.
  { counts: anyCount, settle: (position) => [position] },
  // A person's, who writes some of the moves home.
  { counts: anyCount, settle: (position) => [...sendHome(position), position], mustWin: true },
];

/** The writer's game so far, on one reading of it. */
interface Trail {
  readonly position: Position;
  readonly length: number;
  readonly last?: { readonly move: Move; readonly before: Trail };
}

/** The move that is meant, or nothing for one that the game has made by itself. */
function resolve(
  position: Position,
  { text, notation, spoken }: WrittenMove,
): Move | SpokenRefusal | undefined {
  if (spoken) return resolveSpokenMove(position, spoken, text);
  if (!notation) return { key: 'moveUnreadable', text };
  return parseMove(position, fIsHome(position) ? notation.replace(/^(10|[1-9a-e])f$/i, '$1h') : notation);
}

function extend(trail: Trail, written: WrittenMove, dialect: Dialect): Trail[] {
  const { position, length } = trail;
  const move = resolve(position, written);
  if (!move) return [{ ...trail, length: length + 1 }];
  if ('key' in move) return [];
  const { from, to } = move;
  const { spoken, notation, card } = written;
  const saysCount = spoken ? spoken.count || 'card' in spoken.from : /v/i.test(notation);
  const isOpen = isCascade(to) && isEmpty(position, to) && !saysCount;
  return (isOpen ? dialect.counts(move.count) : [move.count])
    .filter((count) => card === undefined || position.piles[from].slice(-count).includes(card))
    .filter((count) => !isRefusal(checkMove(position, from, to, count)))
    .flatMap((count) =>
      dialect.settle(transfer(position, from, to, count)).map((after) => ({
        position: after,
        length: length + 1,
        last: { move: { from, to, count }, before: trail },
      })),
    );
}

const distinct = (trails: Trail[]): Trail[] => [
  ...new Map(trails.map((trail) => [trail.position.piles.join('|'), trail])).values(),
];

/** The readings in one dialect that get furthest. */
function follow(start: Position, written: readonly WrittenMove[], dialect: Dialect): Trail[] {
  let trails: Trail[] = [{ position: start, length: 0 }];
  let guesses = 0;
  for (const move of written) {
    const next = trails.flatMap((trail) => extend(trail, move, dialect));
    if (!next.length) break;
    guesses += next.length - 1;
    if (guesses > MOST_GUESSES && dialect.mustWin) break;
    trails = next.length === 1 || guesses > MOST_GUESSES ? [next[0]] : distinct(next);
  }
  return trails;
}

/** A reading that wins, or else the first that gets furthest. */
function bestTrail(start: Position, written: readonly WrittenMove[]): Trail {
  let best: Trail = { position: start, length: 0 };
  for (const dialect of DIALECTS) {
    const trails = follow(start, written, dialect);
    const [first] = trails;
    const won = trails.find(({ position }) => isWon(playSafeCards(position).position));
    if (won?.length === written.length) return won;
    if (first.length > best.length && !dialect.mustWin) best = first;
  }
  return best;
}

/**
 * Our position is the writer's, less the cards that we have sent home sooner. So each of their moves is legal
 * for us too, without those cards; and one that moves no other is left out.
 */
function translate(start: Position, end: Trail): Step[] {
  const theirs = [];
  for (let { last } = end; last; { last } = last.before) theirs.push(last);
  const steps: Step[] = [];
  for (const { move, before } of theirs.reverse()) {
    const ours = steps.at(-1)?.position ?? start;
    const cards = before.position.piles[move.from].slice(-move.count);
    const count = cards.filter((card) => !ours.piles[homeOf(card)].includes(card)).length;
    if (count) steps.push(play(ours, { ...move, count }));
  }
  return steps;
}

/** Reads a solution, or the start of one, as other programs and people write it. */
export function readMoves(start: Position, text: string): MovesReading {
  const written = text.length <= MOST_MOVE_CHARACTERS && listWrittenMoves(text);
  if (!written || written.length > MOST_MOVES) return { steps: [], problems: [{ key: 'movesTooLong' }] };

  if (looksLikeBoard(text)) return { steps: [], problems: [{ key: 'movesAreBoard' }] };

  // In `1b (2D)`, 2D is a remark if that is the card moved. Otherwise it is a move, from cascade 2 to cell d.
  const explained = withCardsInBrackets(written, text);
  const whole = explained && bestTrail(start, explained);
  if (whole && whole.length === explained.length) return { steps: translate(start, whole), problems: [] };

  const trail = bestTrail(start, written);
  const { position, length } = trail;
  const steps = translate(start, trail);
  const bad = written[length];
  if (!bad) return { steps, problems: [] };
  const reason = isWon(position)
    ? { key: 'moveAfterWin' as const }
    : (resolve(position, bad) as SpokenRefusal);
  return { steps, problems: [{ key: 'badMove', number: length + 1, text: bad.text }, reason] };
}
