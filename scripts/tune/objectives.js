// What each model learns from one search of its own. An objective returns its losses, one for each move of a win.
import { beam, bestFirst, finish } from '../../src/engine/solver/scans.js';
import { MOST_NODES, ROOT } from '../../src/engine/solver/tree.js';

/** Up to `count` nodes from `first` up to, but not with, `end`. */
const sample = (random, count, first, end) =>
  Array.from({ length: Math.min(count, end - first) }, () => first + Math.floor(random() * (end - first)));

/** Each move of the beam's win should be cheaper than the moves that it competed with at that depth. */
export function fewMovesObjective({ trainer, workspace, start, model, random, width, negatives = 12 }) {
  const { tree } = workspace;
  if (finish(beam({ workspace, start, model, mostNodes: MOST_NODES }, width, 100)) !== 'won') return [];
  // A beam adds its nodes depth by depth, and a depth ends at the first child of one of its nodes.
  const firstAtDepth = [ROOT];
  for (let node = ROOT + 1; node <= tree.size; node++) {
    if (tree.parentOf(node) >= firstAtDepth.at(-1)) firstAtDepth.push(node);
  }
  return tree
    .pathTo(tree.size)
    .map((node, depth) =>
      trainer.preferMove(tree, node, sample(random, negatives, firstAtDepth[depth], firstAtDepth[depth + 1])),
    );
}

/** A search that needs this many more nodes counts as lost. */
const STUCK = 200;
const COST_PER_NODE = 3;
const PULL = 0.01;

/**
 * Each move of the win should be cheaper than what the search tried while it waited. Training on wins
 * alone ignores risk, so a position's cost is also drawn to the number of nodes that were still to come.
 */
export function fewNodesObjective({ trainer, workspace, start, model, random }) {
  const { tree } = workspace;
  const outcome = finish(bestFirst({ workspace, start, model, mostNodes: 1000 }));
  for (const node of sample(random, 24, ROOT, Math.min(tree.size, STUCK))) {
    const toCome = outcome === 'won' ? Math.min(tree.size - node, STUCK) : STUCK;
    trainer.pullCost(tree, node, COST_PER_NODE * toCome, PULL);
  }
  if (outcome !== 'won') return [];
  const path = tree.pathTo(tree.size);
  const played = new Map(path.map((node) => [tree.parentOf(node), tree.moveTo(node)]));
  return path.map((node) => {
    const parent = tree.parentOf(node);
    const wasted = sample(random, 12, parent + 1, node);
    const earlier = sample(random, 2, Math.max(ROOT, parent - 20), parent);
    return trainer.preferMove(tree, node, [...wasted, ...earlier], played);
  });
}
