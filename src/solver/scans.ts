// The two ways of walking the tree. Both guess what a move is worth before playing it, and play the cheap ones.
import type { Position } from '../rules/position.js';
import { applyMove, isCleared, setUp } from './board.js';
import { Crowd } from './crowd.js';
import { Frontier } from './frontier.js';
import type { Model } from './model.js';
import { listMoves, moves } from './moves.js';
import { survey } from './survey.js';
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
/** What a position's cost rises by in a beam, each time that the number like it doubles. */
const CROWDING = 7;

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
 * Goes on from the cheapest move anywhere, so given the nodes it tries everything. Like positions grow dearer
 * with each visit, or it would shuffle one dead end for ever.
 */
export function* bestFirst(options: ScanOptions): Scan {
  const { tree, mostNodes } = options;
  const frontier = new Frontier();
  const crowd = new Crowd();
  begin(options, mostNodes);
  do {
    if (isCleared()) return 'won';
    if (tree.size >= mostNodes) return 'undecided';
    expand(options, frontier, Math.min(crowd.join(), 512));
    if (tree.size % SLICE === 0) yield;
  } while (advance(tree, frontier));
  return frontier.lossy ? 'undecided' : 'exhausted';
}

/**
 * Keeps the `width` cheapest positions after each move, for at most `mostMoves` moves. Like positions grow
 * dearer here too, or the beam would fill with one idea.
 */
export function* beam(options: ScanOptions, width: number, mostMoves: number): Scan {
  const { tree } = options;
  const mostNodes = Math.min(options.mostNodes, width * mostMoves + 2);
  const crowd = new Crowd();
  let current = new Frontier();
  let next = new Frontier();
  begin(options, mostNodes);
  expand(options, current, 0);
  for (let depth = 0; current.size; depth++) {
    if (depth >= mostMoves) return 'undecided';
    for (let kept = 0; kept < width && advance(tree, current); kept++) {
      if (isCleared()) return 'won';
      if (tree.size >= mostNodes) return 'undecided';
      expand(options, next, CROWDING * (32 - Math.clz32(crowd.join())));
      if (tree.size % SLICE === 0) yield;
    }
    crowd.clear();
    current.clear();
    [current, next] = [next, current];
  }
  return current.lossy || next.lossy ? 'undecided' : 'exhausted';
}
