// The two ways of walking the tree. Both guess what a move is worth before playing it, and play the cheap ones.
import type { Position } from '../rules/position.js';
import { applyMove, foundationKey, isCleared, type PackedMove, setUp } from './board.js';
import { Frontier } from './frontier.js';
import type { Model } from './model.js';
import { listMoves, moves } from './moves.js';
import { runCount, survey } from './survey.js';
import type { Tree } from './tree.js';

export interface ScanOptions {
  readonly tree: Tree;
  readonly start: Position;
  readonly model: Model;
  readonly mostNodes: number;
}

/** `won`: the tree's last node is a win. `exhausted`: the tree holds all that can be reached, and no win. */
export type Outcome = 'won' | 'exhausted' | 'undecided';
export type Scan = Generator<void, Outcome>;

/** A scan yields after this many nodes: about a millisecond. */
const SLICE = 512;
/** The move before the first. Its piles are none of the real ones. */
const NO_MOVE = 0xff;
/** What each earlier visit to a like position adds to a position's cost. */
const CROWDING = 2;

function begin({ tree, start }: ScanOptions, mostNodes: number): void {
  tree.reset(mostNodes);
  setUp(start);
  tree.add(0, NO_MOVE);
  survey();
}

/** Queues the moves of the tree's last node, which is on the board. */
function expand({ tree, model }: ScanOptions, into: Frontier, penalty: number): void {
  const node = tree.size;
  const previous = tree.moveTo(node);
  const cost = model.positionCost() + penalty;
  for (let i = listMoves(); i--;) into.push(cost + model.moveCost(moves[i], previous), node, moves[i]);
}

/** Plays the cheapest waiting move that leads somewhere new. Returns whether there was one. */
function advance(tree: Tree, frontier: Frontier): boolean {
  while (frontier.size) {
    frontier.pop();
    tree.load(frontier.node);
    applyMove(frontier.move);
    if (tree.add(frontier.node, frontier.move)) {
      survey();
      return true;
    }
  }
  return false;
}

/**
 * Goes on from the cheapest move anywhere, so given the nodes it tries everything. Positions with the same
 * foundations and number of runs grow dearer with each visit, or it would shuffle one dead end for ever.
 */
export function* bestFirst(options: ScanOptions): Scan {
  const { tree, mostNodes } = options;
  const frontier = new Frontier();
  const visits = new Uint8ClampedArray(1024);
  begin(options, mostNodes);
  do {
    if (isCleared()) return 'won';
    if (tree.size >= mostNodes) return 'undecided';
    const likeness = Math.imul(foundationKey() * 61 + runCount(), 0x9e3779b1) >>> 22;
    expand(options, frontier, CROWDING * visits[likeness]++);
    if (tree.size % SLICE === 0) yield;
  } while (advance(tree, frontier));
  return frontier.lossy ? 'undecided' : 'exhausted';
}

/** Keeps the `width` cheapest positions after each move, for at most `mostMoves` moves. */
export function* beam(options: ScanOptions, width: number, mostMoves: number): Scan {
  const { tree } = options;
  const mostNodes = Math.min(options.mostNodes, width * mostMoves + 2);
  let current = new Frontier();
  let next = new Frontier();
  begin(options, mostNodes);
  expand(options, current, 0);
  for (let depth = 0; current.size; depth++) {
    if (depth >= mostMoves) return 'undecided';
    for (let kept = 0; kept < width && advance(tree, current); kept++) {
      if (isCleared()) return 'won';
      if (tree.size >= mostNodes) return 'undecided';
      expand(options, next, 0);
      if (tree.size % SLICE === 0) yield;
    }
    current.clear();
    [current, next] = [next, current];
  }
  return current.lossy || next.lossy ? 'undecided' : 'exhausted';
}
