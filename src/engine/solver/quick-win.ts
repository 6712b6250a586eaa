// The first scan of a search and nothing else, which is all that nearly every plain daily takes.
import type { Position } from '../rules/position.js';
import { spellLine } from './line.js';
import { Model } from './model/model.js';
import { quick } from './model/weights/quick.js';
import { bestFirst, finish, FIRST_TRY_NODES } from './scans.js';
import { Workspace } from './workspace.js';

/** The win that `solve` finds with `quick` for a position of standard FreeCell, if its first scan finds one. */
export function findQuickWin(start: Position): string[] | undefined {
  const workspace = new Workspace();
  const scan = bestFirst({ workspace, start, model: new Model(quick), mostNodes: FIRST_TRY_NODES });
  return finish(scan) === 'won' ? spellLine(workspace.tree, workspace.tree.size) : undefined;
}
