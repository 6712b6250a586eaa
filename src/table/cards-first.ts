import type { LitElement } from 'lit';
import { afterFrame } from './frame/after-frame.js';
import type { Table } from './piles/table.js';
import type { TableView } from './piles/view.js';

/** The player's inputs whose answer is on the cards. */
const CARD_INPUTS = ['gesture', 'undo', 'redo'];

/**
 * Gives the first frame after a player's move to the cards alone. The element's render, with the counters, the
 * piles' names and the announcement, follows that frame. State, events and saving wait for nothing.
 */
export class CardsFirst {
  readonly #host: LitElement;
  /** Set while the element's render must wait, and resolves when it may go on. */
  frame?: Promise<void>;

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Call before the player's intent is handled. */
  expect(intent: string | { readonly type: string }): void {
    if (!CARD_INPUTS.includes(typeof intent === 'string' ? intent : intent.type)) return;
    this.frame ??= afterFrame().then(() => (this.frame = undefined));
  }

  /** Call after each change of state, so that the next input finds the cards where they are. */
  show(view: TableView): void {
    if (this.frame) this.#host.renderRoot.querySelector<Table>('.game > freecell-table')?.moveCards(view);
  }
}
