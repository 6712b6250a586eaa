import { createContext } from '@lit/context';
import type { GameWords } from './formats.js';
import type { Pick } from '../../rules/gesture.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Card } from '../../rules/card.js';
import type { Move } from '../../rules/move.js';
import type { Position } from '../../rules/position.js';
import type { Controls } from '../game/controls.js';

/** What a table shows. Without a position it is bare. */
export interface TableView {
  readonly position?: Position;
  /** Names a fresh deal, whose cards are dealt out rather than slid across. */
  readonly dealId?: string;
  /** The piles are buttons. */
  readonly playable?: boolean;
  readonly pick?: Pick;
  readonly hint?: Move;
  /** Cards that fly home one after another to reach this position. */
  readonly flight?: readonly Card[];
}

export const wordsContext = createContext<GameWords>(Symbol());
export const tableContext = createContext<TableView>(Symbol());
export const snapshotContext = createContext<Snapshot>(Symbol());
/** Never changes, so that taking it causes no render. */
export const controlsContext = createContext<Controls>(Symbol());
