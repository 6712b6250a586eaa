// The plan of a search: which scans run, in what order, and on how much of the budget.
import { deal } from '../rules/deal.js';
import { isWon, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import type { Effort, SearchTerms, Verdict } from '../rules/verdict.js';
import { dealOnBoard, useRules } from './board.js';
import { isLostWithin } from './flood.js';
import { referenceSearch } from './reference-search.js';
import { spellLine } from './line.js';
import type { Model } from './model/model.js';
import { modelFor } from './model/models.js';
import {
  beam,
  bestFirst,
  finish,
  FIRST_TRY_NODES,
  type Outcome,
  type Scan,
  type ScanOptions,
} from './scans.js';
import { boundedSearch } from './shortest/bounded.js';
import { proveShortest } from './shortest/prove.js';
import { shortenPath } from './shorten-path.js';
import { analyseBoard } from './analysis.js';
import { MOST_NODES, ROOT, type Tree } from './tree.js';
import { Workspace } from './workspace.js';

export interface SearchOptions extends SearchTerms {
  readonly effort?: Effort;
}

const FALLBACK_BEAM_WIDTHS = [8, 32, 128, 1024];
const FALLBACK_BEAM_MOVES = 100;
/** The last scan may run to a million nodes, so its penalties rise slowly. */
const LAST_TRY_PATIENCE = 4;
const SHORT_WIDTH = 220;
/** `best` begins with the same beam as `short`, so its win is never longer. */
const SHORTENING_WIDTHS: Record<Effort, number[]> = {
  quick: [],
  short: [SHORT_WIDTH],
  best: [SHORT_WIDTH, 4000],
  shortest: [SHORT_WIDTH, 4000],
};
/** A win this long that a beam could not shorten is more likely a hard deal than a perfect line. */
const SUSPECT_LENGTH = 36;

function* lastTry(options: ScanOptions): Scan {
  const outcome = yield* bestFirst(options, LAST_TRY_PATIENCE);
  return outcome === 'won' ? yield* shortenPath(options.workspace.tree) : outcome;
}

class Search {
  readonly #workspace: Workspace;
  readonly #tree: Tree;
  readonly #start: Position;
  readonly #maxNodes: number;
  #spent = 0;

  constructor(workspace: Workspace, start: Position, maxNodes: number) {
    this.#workspace = workspace;
    this.#tree = workspace.tree;
    this.#start = start;
    this.#maxNodes = maxNodes;
  }

  *verdict(effort: Effort): Generator<number, Verdict> {
    const outcome = yield* this.#decide();
    if (outcome === 'exhausted') return { status: 'unsolvable', moves: [] };
    if (outcome === 'undecided') return { status: 'unknown', moves: [], promising: this.#promisingMove() };

    let moves = this.#win();
    for (const width of SHORTENING_WIDTHS[effort]) {
      const shorter = yield* this.#shorten(moves, width);
      const isSuspect = shorter === moves && moves.length >= SUSPECT_LENGTH && width === SHORT_WIDTH;
      moves = isSuspect ? yield* this.#shorten(moves, 4 * width) : shorter;
    }
    if (effort === 'shortest') return yield* proveShortest(this.#start, moves, this.#spent, this.#maxNodes);
    return { status: 'solved', moves };
  }

  get #nodesLeft(): number {
    return Math.min(this.#maxNodes - this.#spent, MOST_NODES);
  }

  /**
   * Most wins take under a hundred nodes. Where that scan gets stuck, beams follow; the last scan can prove a loss.
   */
  *#decide(): Generator<number, Outcome> {
    const model = modelFor(this.#start.rules, 'soon');
    let outcome = yield* this.#run(bestFirst(this.#options(model, FIRST_TRY_NODES)));
    for (const width of FALLBACK_BEAM_WIDTHS) {
      // A small budget is better kept for the proof.
      if (outcome !== 'undecided' || 4 * width * FALLBACK_BEAM_MOVES > this.#nodesLeft) break;
      outcome = yield* this.#run(beam(this.#options(model), width, FALLBACK_BEAM_MOVES));
    }
    if (outcome !== 'undecided' || this.#nodesLeft <= FIRST_TRY_NODES) return outcome;
    return yield* this.#run(lastTry(this.#options(model)));
  }

  *#shorten(moves: string[], mostWidth: number): Generator<number, string[]> {
    const width = Math.min(mostWidth, Math.floor(this.#nodesLeft / moves.length));
    if (width < 1) return moves;
    const options = this.#options(modelFor(this.#start.rules, 'short'));
    return (yield* this.#run(beam(options, width, moves.length - 1))) === 'won' ? this.#win() : moves;
  }

  #options(model: Model, mostNodes = MOST_NODES): ScanOptions {
    // Two at least, so that there is a move to suggest.
    mostNodes = Math.max(Math.min(mostNodes, this.#nodesLeft), 2);
    return { workspace: this.#workspace, start: this.#start, model, mostNodes };
  }

  *#run(scan: Scan): Generator<number, Outcome> {
    let step;
    do {
      step = scan.next();
      yield this.#spent + this.#tree.size;
      // All searches share one board, and another may have used it during the yield.
      useRules(this.#start.rules);
    } while (!step.done);
    this.#spent += this.#tree.size;
    return step.value;
  }

  #win(): string[] {
    return spellLine(this.#tree, this.#tree.size);
  }

  /** The first move towards the best-looking of the positions that were tried first. */
  #promisingMove(): string {
    const tree = this.#tree;
    const costs = Array.from({ length: Math.min(tree.size - ROOT, FIRST_TRY_NODES) }, (_, i) => {
      tree.load(ROOT + 1 + i);
      analyseBoard();
      return modelFor(this.#start.rules, 'soon').positionCost();
    });
    return spellLine(tree, ROOT + 1 + costs.indexOf(Math.min(...costs)))[0];
  }
}

function* searchOne(
  position: Position,
  { effort = 'short', maxNodes = Infinity, within, mostMoves }: SearchOptions,
): Generator<number, Verdict> {
  if (isWon(position)) return { status: 'solved', moves: [], ...(effort === 'shortest' && { atLeast: 0 }) };
  const workspace = Workspace.borrow();
  const verdict = yield* mostMoves !== undefined
    ? boundedSearch(workspace.tree, position, mostMoves)
    : within
      ? referenceSearch(workspace.tree, position, within)
      : new Search(workspace, position, maxNodes).verdict(effort);
  Workspace.giveBack(workspace);
  return verdict;
}

function isSoonLost(number: number, rules: Rules): boolean {
  const workspace = Workspace.borrow();
  dealOnBoard(number, rules);
  const isLost = isLostWithin(workspace.tree, FIRST_TRY_NODES);
  Workspace.giveBack(workspace);
  return isLost;
}

/** Yields the number of nodes so far, several times a millisecond. The caller may stop at any yield. */
export function* search(position: Position, options: SearchOptions = {}): Generator<number, Verdict> {
  const { sieve } = options;
  let verdict = yield* searchOne(position, options);
  if (!sieve) return verdict;
  let skipped = 0;
  while (verdict.status === sieve.unwanted && skipped < sieve.deals.length) {
    const number = sieve.deals[skipped++];
    if (sieve.unwanted === 'unsolvable' && isSoonLost(number, position.rules)) yield 0;
    else verdict = yield* searchOne(deal(number, position.rules), options);
  }
  return { ...verdict, skipped };
}

export const solve = (position: Position, options?: SearchOptions): Verdict =>
  finish(search(position, options));
