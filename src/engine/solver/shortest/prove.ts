// Iterative deepening (IDA*): tries every line of one move, then of two, and so on, leaving out those that the
// estimate says cannot win in time.
import { cascadesOf } from '../../rules/pile.js';
import type { Position } from '../../rules/position.js';
import type { Verdict } from '../../rules/verdict.js';
import { applyMove, board, BOARD_WORDS, copyBoard, isCleared, setUp, sourceOf, useRules } from '../board.js';
import { spellOnBoard } from '../line.js';
import { listMoves, moves } from '../moves.js';
import { analyseBoard } from '../analysis.js';
import { studyCascades } from './cascades.js';
import { Estimate } from './estimate.js';
import { MOST_LOAD } from './key-table.js';
import { NEVER, Stages } from './stages.js';
import { Visits } from './visits.js';

/** Counts the nodes that found the win too, so that their tree and the proof's 150 MB stay under 256 together. */
const MOST_NODES = 4_000_000;
/** Endgames take few nodes, and are spared the large tables. */
const TRIES = [
  { mostNodes: 20_000, stageSlots: 80_000 },
  { mostNodes: MOST_NODES, stageSlots: 800_000 },
];
/** A proof yields after this many nodes. */
const SLICE = 64;

let largeTablesMade = false;

/** Whether a proof on this thread has made the large tables. They stay in memory until garbage is next collected. */
export const hasMadeLargeTables = (): boolean => largeTablesMade;

class Proof {
  nodes = 0;
  readonly #mostNodes: number;
  readonly #stages: Stages;
  readonly #estimate: Estimate;
  readonly #visits: Visits;
  /** By the moves left: the board and the heights at that point of the line being tried. */
  readonly #boards: Int32Array[] = [];
  readonly #heights: Uint8Array[] = [];

  constructor(start: Position, mostNodes: number, stageSlots: number) {
    this.#mostNodes = mostNodes;
    this.#stages = new Stages(studyCascades(start), stageSlots);
    this.#estimate = new Estimate(this.#stages, () => this.#countNode());
    this.#visits = new Visits(Math.ceil(mostNodes / MOST_LOAD));
  }

  get isSpent(): boolean {
    return this.nodes >= this.#mostNodes || this.#stages.table.isFull;
  }

  /** A win from the board in at most so many moves, if there is one. `heights` counts the cards that never moved. */
  *winWithin(movesLeft: number, heights: Uint8Array): Generator<void, string[] | undefined> {
    const stages = this.#stages;
    const estimate = this.#estimate;
    const here = (this.#boards[movesLeft] ??= new Int32Array(BOARD_WORDS));
    const next = (this.#heights[movesLeft] ??= new Uint8Array(heights.length));
    copyBoard(board.words, here);
    analyseBoard();
    const choices: number[] = [];
    for (let i = listMoves(); i--;) choices.push(moves[i]);
    if (this.#countNode()) yield;

    const budget = movesLeft - 1;
    for (const move of choices) {
      copyBoard(here, board.words);
      applyMove(move);
      const stage = stages.ofBoard(sourceOf(move), heights, next);
      const parked = stages.parkedOnBoard(stage, next);
      let cost = estimate.recall(stage, parked, budget);
      if (cost === undefined) {
        cost = yield* estimate.search(stage, parked, budget);
        // All searches share one board, and another may have used it during the yield.
        copyBoard(here, board.words);
        applyMove(move);
      }
      if (cost === NEVER) continue;
      const rest = isCleared() ? [] : this.#visits.add(budget) && (yield* this.winWithin(budget, next));
      if (!rest) continue;
      copyBoard(here, board.words);
      return [spellOnBoard(move), ...rest];
    }
  }

  #countNode(): boolean {
    return ++this.nodes % SLICE === 0 || this.nodes >= this.#mostNodes;
  }
}

/** Raises the lower bound until it meets the known win or a shorter one, or `spent` reaches `maxNodes`. */
export function* proveShortest(
  start: Position,
  win: string[],
  spent: number,
  maxNodes: number,
): Generator<number, Verdict> {
  const heights = Uint8Array.from(cascadesOf(start.rules), (pile) => start.piles[pile].length);
  maxNodes = Math.min(maxNodes, MOST_NODES);
  let atLeast = 1;
  for (const { mostNodes, stageSlots } of TRIES) {
    if (atLeast === win.length || spent >= maxNodes) break;
    useRules(start.rules);
    largeTablesMade ||= mostNodes === MOST_NODES;
    const proof = new Proof(start, Math.min(mostNodes, maxNodes - spent), stageSlots);
    // Short lines are tried again, since what they leave in the tables keeps the longer ones from detours.
    for (let length = 1; length < win.length && !proof.isSpent; length++) {
      setUp(start);
      const lines = proof.winWithin(length, heights);
      let step;
      while (!(step = lines.next()).done && !proof.isSpent) {
        yield spent + proof.nodes;
        useRules(start.rules);
      }
      if (step.value) win = step.value;
      else if (step.done) atLeast = Math.max(atLeast, length + 1);
    }
    yield (spent += proof.nodes);
  }
  return { status: 'solved', moves: win, atLeast };
}
