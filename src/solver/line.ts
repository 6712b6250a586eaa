import { spellMove } from '../rules/text/notation.js';
import { board, countOf, gamePile, sourceOf, TABLE, targetOf } from './board.js';
import type { Tree } from './tree.js';

/** The moves from the root to a node, in the game's notation. */
export const spellLine = (tree: Tree, end: number): string[] =>
  tree.lineTo(end).map((node) => {
    const move = tree.moveTo(node);
    const to = targetOf(move);
    tree.load(tree.parentOf(node));
    return spellMove(
      { from: gamePile(sourceOf(move)), to: gamePile(to), count: countOf(move) },
      board.tops[to] === TABLE,
    );
  });
