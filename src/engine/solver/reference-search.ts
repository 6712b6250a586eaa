// The answers of this scan are frozen, since the dailies rest on them. They depend on no model and on no order of moves, so they are
// facts about a position, which any program that follows docs/solver.md finds alike.
import type { Position } from '../rules/position.js';
import type { Verdict } from '../rules/verdict.js';
import { applyMove, board, isCleared, rankIndex, shape, TABLE, useRules } from './board.js';
import { min } from './branchless.js';
import { spellLine } from './line.js';
import { listMoves, moves } from './moves.js';
import { analyseTops } from './analysis.js';
import { ROOT, type Tree } from './tree.js';

/** The reference search yields after this many positions have had their moves played. */
const SLICE = 16;

/** A cascade's ranks, from its top down. */
const ranks = new Uint8Array(80);

/** A point for each card that is not home, and a second if it is in a cell or lies above a lower rank. */
function disorder(): number {
  const { tops, under } = board;
  let points = 0;
  for (let pile = 0; pile < shape.piles; pile++) {
    let height = 0;
    for (let card = tops[pile]; card < TABLE; card = under[card]) ranks[height++] = rankIndex(card);
    points += pile < shape.cascades ? height : 2 * height;
    for (let lowest = TABLE; height--; lowest = min(lowest, ranks[height]))
      points += +(lowest < ranks[height]);
  }
  return points;
}

/**
 * Spreads from the start in rounds, each of which plays every move of all the waiting positions of least
 * disorder. A round counts only if it ends with at most `mostPositions` known.
 */
export function* referenceSearch(
  tree: Tree,
  start: Position,
  mostPositions: number,
): Generator<number, Verdict> {
  /** By disorder, the nodes whose moves have not been played. */
  const waiting: number[][] = [[ROOT]];
  let win = 0;
  let visits = 0;
  tree.reset(mostPositions + 1);
  tree.setRoot(start);
  while (!win) {
    const round = waiting.find((nodes) => nodes?.length)?.splice(0);
    if (!round) return { status: 'unsolvable', moves: [] };
    for (const node of round) {
      if (++visits % SLICE === 0) yield tree.size;
      // All searches share one board, and another may have used it during the yield.
      useRules(start.rules);
      tree.load(node);
      analyseTops();
      for (let i = listMoves(); i--;) {
        tree.load(node);
        applyMove(moves[i]);
        if (!tree.add(node, moves[i])) continue;
        if (tree.size > mostPositions) return { status: 'unknown', moves: [] };
        if (isCleared()) win = tree.size;
        (waiting[disorder()] ??= []).push(tree.size);
      }
    }
  }
  return { status: 'solved', moves: spellLine(tree, win) };
}
