import { applyMove } from './board.js';
import { listMoves, moves } from './moves.js';
import type { Scan } from './scans.js';
import { analyseBoard } from './analysis.js';
import { ROOT, type Tree } from './tree.js';

/** `shortenPath` yields after this many positions have had their moves played. */
const SLICE = 16;

/**
 * A long scan can wander for thousands of moves before it wins. This walks the positions that it met once more,
 * breadth first, and so gives the win, the tree's last node, the shortest line among them.
 */
export function* shortenPath(tree: Tree): Scan {
  const isReached = new Uint8Array(tree.size + 1);
  const queue = new Int32Array(tree.size);
  queue[0] = ROOT;
  isReached[ROOT] = 1;
  for (let next = 0, end = 1; !isReached[tree.size]; next++) {
    if (next % SLICE === 0) yield;
    const parent = queue[next];
    tree.load(parent);
    analyseBoard();
    for (let i = listMoves(); i--;) {
      tree.load(parent);
      applyMove(moves[i]);
      const node = tree.find();
      if (!node || isReached[node]) continue;
      isReached[node] = 1;
      queue[end++] = node;
      tree.store(node, parent, moves[i]);
    }
  }
  return 'won';
}
