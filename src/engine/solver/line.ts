import { spellMove } from '../rules/text/notation.js';
import { board, countOf, gamePile, type PackedMove, sourceOf, TABLE, targetOf } from './board.js';
import type { Tree } from './tree.js';

/** A move of the position on the board, in the game's notation. */
export function spellOnBoard(move: PackedMove): string {
  const to = targetOf(move);
  return spellMove(
    { from: gamePile(sourceOf(move)), to: gamePile(to), count: countOf(move) },
    board.tops[to] === TABLE,
  );
}

/** The moves from the root to a node, in the game's notation. */
export const spellLine = (tree: Tree, end: number): string[] =>
  tree.pathTo(end).map((node) => {
    tree.load(tree.parentOf(node));
    return spellOnBoard(tree.moveTo(node));
  });
