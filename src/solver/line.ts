import { spellMove } from '../rules/text/notation.js';
import { pilesOf } from '../rules/pile.js';
import { STANDARD } from '../rules/rules.js';
import { board, countOf, sourceOf, TABLE, targetOf } from './board.js';
import type { Tree } from './tree.js';

const PILES = pilesOf(STANDARD);

/** The moves from the root to a node, in the game's notation. */
export const spellLine = (tree: Tree, end: number): string[] =>
  tree.lineTo(end).map((node) => {
    const move = tree.moveTo(node);
    const to = targetOf(move);
    tree.load(tree.parentOf(node));
    return spellMove(
      { from: PILES[sourceOf(move)], to: PILES[to], count: countOf(move) },
      board.tops[to] === TABLE,
    );
  });
