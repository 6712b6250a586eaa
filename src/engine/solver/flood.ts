// The cheapest proof of a loss. Under harsh rules most deals die within a few positions, and there a model
// costs more than it saves.
import { analyseTops } from './analysis.js';
import { applyMove, isCleared } from './board.js';
import { listMoves, moves } from './moves.js';
import { ROOT, type Tree } from './tree.js';

/** Whether the board is lost, with fewer than `mostPositions` to be reached from it. The tree is its own queue. */
export function isLostWithin(tree: Tree, mostPositions: number): boolean {
  tree.reset(mostPositions);
  tree.add(0, 0);
  for (let node = ROOT; node <= tree.size; node++) {
    tree.load(node);
    analyseTops();
    for (let i = listMoves(); i--;) {
      tree.load(node);
      applyMove(moves[i]);
      if (isCleared() || (tree.add(node, moves[i]) && tree.size >= mostPositions)) return false;
    }
  }
  return true;
}
