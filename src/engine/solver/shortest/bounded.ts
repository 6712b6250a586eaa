// An exact search for wins of a few moves. It has no model and no budget, so its answers are facts about a position.
import type { Position } from '../../rules/position.js';
import type { Verdict } from '../../rules/verdict.js';
import { analyseTops } from '../analysis.js';
import {
  applyMove,
  board,
  BOARD_WORDS,
  copyBoard,
  fitsOn,
  isCleared,
  MOST_PILES,
  setUp,
  shape,
  sourceOf,
  TABLE,
  useRules,
} from '../board.js';
import { spellOnBoard } from '../line.js';
import { listMoves, moves } from '../moves.js';
import type { Tree } from '../tree.js';
import { waitsFor } from './cascades.js';

/** The search yields after this many positions have had their moves played. */
const SLICE = 32;
const TABLE_NODES = 40_000;

/** By pile: whether `countBlockedRuns` last counted the run at its top. */
const isTopBlocked = new Uint8Array(MOST_PILES);

/** A lower bound on the moves still needed: each run with a card above one that it waits for must be moved. */
function countBlockedRuns(): number {
  const { tops, under } = board;
  let count = 0;
  for (let pile = 0; pile < shape.piles; pile++) {
    isTopBlocked[pile] = 0;
    for (let card = tops[pile], isBlocked = false, isTop = true; card < TABLE; card = under[card]) {
      for (let other = under[card]; !isBlocked && other < TABLE; other = under[other]) {
        isBlocked = waitsFor(card, other);
      }
      if (fitsOn(card, under[card])) continue;
      count += +isBlocked;
      if (isTop) isTopBlocked[pile] = +isBlocked;
      isBlocked = isTop = false;
    }
  }
  return count;
}

/** The board's moves that may begin a win in time. Those that may lower the bound come first. */
function listChoices(movesLeft: number): number[] {
  const hasSpareMove = countBlockedRuns() < movesLeft;
  const [unblocking, others]: number[][] = [[], []];
  analyseTops();
  for (let i = listMoves(); i--;) (isTopBlocked[sourceOf(moves[i])] ? unblocking : others).push(moves[i]);
  return hasSpareMove ? unblocking.concat(others) : unblocking;
}

/** Depth-first search to a fixed depth, with a transposition table that serves every depth. */
class BoundedSearch {
  #nodes = 0;
  readonly #start: Position;
  readonly #table: Tree;
  /** By node of the table: the most moves in which it is known not to be won. Node 0 stands for any other position. */
  readonly #lostWithin = new Uint8Array(TABLE_NODES + 1);
  /** By the moves left: the board at that point of the line being tried. */
  readonly #boards: Int32Array[] = [];

  constructor(table: Tree, start: Position) {
    this.#start = start;
    this.#table = table;
    table.reset(TABLE_NODES);
  }

  /** Wins from the board in at most `movesLeft` moves, each with another first move. Stops at `wanted` of them. */
  *wins(movesLeft: number, wanted: number): Generator<number, string[][]> {
    const wins: string[][] = [];
    if (this.#lostWithin[this.#table.find()] >= movesLeft) return wins;
    const here = (this.#boards[movesLeft] ??= new Int32Array(BOARD_WORDS));
    copyBoard(board.words, here);
    const choices = listChoices(movesLeft);
    if (++this.#nodes % SLICE === 0) {
      yield this.#nodes;
      // All searches share one board, and another may have used it during the yield.
      useRules(this.#start.rules);
    }
    for (const move of choices) {
      copyBoard(here, board.words);
      applyMove(move);
      if (countBlockedRuns() >= movesLeft) continue;
      const [rest] = isCleared() ? [[]] : yield* this.wins(movesLeft - 1, 1);
      if (!rest) continue;
      copyBoard(here, board.words);
      if (wins.push([spellOnBoard(move), ...rest]) === wanted) break;
    }
    if (!wins.length) this.#noteLoss(here, movesLeft);
    return wins;
  }

  #noteLoss(words: Int32Array, moveCount: number): void {
    const table = this.#table;
    // The table only saves time, so it may forget.
    if (table.size === TABLE_NODES) table.reset(TABLE_NODES);
    copyBoard(words, board.words);
    table.add(0, 0);
    this.#lostWithin[table.find()] = moveCount;
  }
}

/** A shortest win, if one takes at most `mostMoves` moves, and whether no other first move wins as soon. */
export function* boundedSearch(table: Tree, start: Position, mostMoves: number): Generator<number, Verdict> {
  const search = new BoundedSearch(table, start);
  for (let length = 1; length <= mostMoves; length++) {
    setUp(start);
    const wins = yield* search.wins(length, 2);
    if (wins.length) return { status: 'solved', moves: wins[0], isOnlyMove: wins.length === 1 };
  }
  return { status: 'unsolvable', moves: [] };
}
