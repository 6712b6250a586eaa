// The two ways of walking the tree. Both guess what a move is worth before playing it, and play the cheap ones.
import type { Position } from '../rules/position.js';
import { applyMove, isCleared } from './board.js';
import type { Frontier } from './frontier.js';
import type { Model } from './model/model.js';
import { listMoves, moves } from './moves.js';
import { analyseBoard } from './analysis.js';
import { ROOT, type Tree } from './tree.js';
import type { Workspace } from './workspace.js';

export interface ScanOptions {
  readonly workspace: Workspace;
  readonly start: Position;
  readonly model: Model;
  readonly mostNodes: number;
}

/** `won`: the tree's last node is a win. `exhausted`: the tree holds all that can be reached, and no win. */
export type Outcome = 'won' | 'exhausted' | 'undecided';
export type Scan = Generator<void, Outcome>;

/** The budget of a search's first scan, which settles nearly every deal. */
export const FIRST_TRY_NODES = 1000;
/** A scan yields after trying this many moves, which is soon enough even before the code is compiled. */
const SLICE = 64;
/** What a position's cost rises by in a beam, each time that the number of similar ones doubles. */
const REPEAT_PENALTY = 7;
/** At this penalty, costs reach the frontier's last stack, so a scan that is stuck everywhere turns depth-first. */
const MOST_PENALTY = 1400;

/** Queues the moves of the node that is on the board. */
function expand({ workspace, model }: ScanOptions, node: number, into: Frontier, penalty: number): void {
  const previous = workspace.tree.moveTo(node);
  const cost = model.positionCost() + penalty;
  const list = moves;
  for (let i = listMoves(); i--;) into.push(cost + model.moveCost(list[i], previous), node, list[i]);
}

/** Makes the start the tree's root, and queues its moves. */
function begin(options: ScanOptions, mostNodes: number): void {
  const { workspace, start } = options;
  workspace.reset(mostNodes);
  workspace.tree.setRoot(start);
  analyseBoard();
  expand(options, ROOT, workspace.frontier, 0);
}

/** Plays the cheapest waiting move. Returns whether it led somewhere new. */
function tryCheapest(tree: Tree, frontier: Frontier): boolean {
  frontier.pop();
  tree.load(frontier.node);
  applyMove(frontier.move);
  const isNew = tree.add(frontier.node, frontier.move);
  if (isNew) analyseBoard();
  return isNew;
}

/**
 * Always plays the cheapest waiting move, so with enough nodes it tries everything. Similar positions cost one more
 * with every `patience` visits, which stops the scan from staying in one dead end.
 */
export function* bestFirst(options: ScanOptions, patience = 1): Scan {
  const { mostNodes } = options;
  const { tree, novelty, frontier } = options.workspace;
  begin(options, mostNodes);
  for (let tries = 1, swept = 0; ; tries++) {
    if (tries % SLICE === 0) yield;
    if (!frontier.size) {
      if (!frontier.lossy || swept === tree.size) return 'exhausted';
      // The frontier overflowed at some time, so every node's moves are queued once more, a node at a time.
      tree.load(++swept);
      analyseBoard();
      expand(options, swept, frontier, 0);
    } else if (tryCheapest(tree, frontier)) {
      if (isCleared()) return 'won';
      if (tree.size >= mostNodes) return 'undecided';
      expand(options, tree.size, frontier, Math.min((novelty.count() / patience) | 0, MOST_PENALTY));
    }
  }
}

/**
 * Keeps the `width` cheapest positions after each move, for at most `mostMoves` moves. Similar positions
 * are penalised here too, to keep the beam diverse.
 */
export function* beam(options: ScanOptions, width: number, mostMoves: number): Scan {
  const { tree, novelty } = options.workspace;
  let { frontier: current, nextFrontier: next } = options.workspace;
  const mostNodes = Math.min(options.mostNodes, width * mostMoves + 2);
  begin(options, mostNodes);
  for (let depth = 0, tries = 1; current.size; depth++) {
    if (depth >= mostMoves) return 'undecided';
    for (const full = tree.size + width; current.size && tree.size < full; tries++) {
      if (tries % SLICE === 0) yield;
      if (!tryCheapest(tree, current)) continue;
      if (isCleared()) return 'won';
      if (tree.size >= mostNodes) return 'undecided';
      expand(options, tree.size, next, REPEAT_PENALTY * (32 - Math.clz32(novelty.count())));
    }
    novelty.clear();
    current.clear();
    [current, next] = [next, current];
  }
  return current.lossy || next.lossy ? 'undecided' : 'exhausted';
}

/** Runs a search or a scan to its end. */
export function finish<T>(steps: Generator<unknown, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
