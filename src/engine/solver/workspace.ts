import { NoveltyCounter } from './novelty-counter.js';
import { Frontier } from './frontier.js';
import { Tree } from './tree.js';

/** A workspace that has held more nodes than this is left to the garbage collector. */
const MOST_NODES_KEPT = 4000;

let spare: Workspace | undefined;

/** The memory of one search. Allocating it takes as long as most searches do, so a small one is handed on. */
export class Workspace {
  readonly tree = new Tree();
  readonly novelty = new NoveltyCounter();
  readonly frontier = new Frontier();
  /** A beam fills this one while it empties the other. */
  readonly nextFrontier = new Frontier();

  static borrow(): Workspace {
    const workspace = spare ?? new Workspace();
    spare = undefined;
    return workspace;
  }

  /** A search that is dropped halfway need not call this. */
  static giveBack(workspace: Workspace): void {
    if (workspace.tree.capacity <= MOST_NODES_KEPT) spare = workspace;
  }

  reset(mostNodes: number): void {
    this.tree.reset(mostNodes);
    this.novelty.clear();
    this.frontier.reset();
    this.nextFrontier.reset();
  }
}
