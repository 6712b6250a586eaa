// Frozen: the dailies rest on this scan's answers. They depend on no model and on no order of moves, so they are
// facts about a position, which any program that follows docs/solver.md finds alike.
import type { Position } from '../rules/position.js';
import type { Verdict } from '../rules/verdict.js';
import { applyMove, board, CELL, HOME, isCleared, rankIndex, useRules } from './board.js';
import { spellLine } from './line.js';
import { listMoves, moves } from './moves.js';
import { facts, analyseBoard } from './analysis.js';
import { ROOT, type Tree } from './tree.js';

/** The reference search yields after this many positions have had their moves played. */
const SLICE = 16;

/** A point for each card that is not home, and a second if it is in a cell or lies above a lower rank. */
function disorder(): number {
  const { under } = board;
  const { lowestAt } = facts;
  let points = 0;
  for (let card = 0; card < 52; card++) {
    if (under[card] !== HOME)
      points += under[card] === CELL || rankIndex(lowestAt[card]) < rankIndex(card) ? 2 : 1;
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
      // Another search may have had the board meanwhile.
      useRules(start.rules);
      tree.load(node);
      analyseBoard();
      for (let i = listMoves(); i--;) {
        tree.load(node);
        applyMove(moves[i]);
        if (!tree.add(node, moves[i])) continue;
        if (tree.size > mostPositions) return { status: 'unknown', moves: [] };
        if (isCleared()) win = tree.size;
        analyseBoard();
        (waiting[disorder()] ??= []).push(tree.size);
      }
    }
  }
  return { status: 'solved', moves: spellLine(tree, win) };
}
