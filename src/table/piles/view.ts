import { createContext } from '@lit/context';
import type { TableLayout } from '../../engine/geometry/layout.js';
import type { Card } from '../../engine/rules/card.js';
import type { PickedCards } from '../../engine/rules/gesture.js';
import type { Move } from '../../engine/rules/move.js';
import type { Position } from '../../engine/rules/position.js';

/** What a table shows. Without a position it is bare. A position may lack some of the cards. */
export interface TableView {
  readonly position?: Position;
  /** Names a fresh deal, whose cards are dealt out rather than slid across. */
  readonly dealId?: string;
  /** The piles are buttons, and the table reports gestures. */
  readonly playable?: boolean;
  /** With `playable`: any one card can be tapped, or dragged to any pile. `count` says how deep it lies. */
  readonly editing?: boolean;
  /** A tap plays a card, so a card that is lifted and put back must not count as tapped. */
  readonly oneTap?: boolean;
  readonly pick?: PickedCards;
  readonly hint?: Move;
  /** Cards that fly home one after another to reach this position. */
  readonly flight?: readonly Card[];
  /** Cards that may have been misread from a picture. */
  readonly doubtful?: readonly Card[];
  /** Marks the card that each foundation needs next. */
  readonly markDue?: boolean;
  /** The foundations and the cells change sides. */
  readonly leftHanded?: boolean;
  /** No cascade will grow long, as in a puzzle, so the cards can be larger. */
  readonly fewCards?: boolean;
}

/** What the table hands down to its rows of piles. */
export interface TableScene {
  readonly view: TableView;
  /** The view's position, or an empty one if it has none. */
  readonly position: Position;
  readonly layout: TableLayout;
  /** Begins the id of each card's node. */
  readonly idPrefix: string;
}

export const tableContext = createContext<TableScene>(Symbol());
