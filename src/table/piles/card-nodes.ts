import { nothing, render } from 'lit';
import { type Card, formatCard } from '../../engine/rules/card.js';
import { cardBody, cardIndex } from '../deck/face.js';

/** How a card lies on its pile. */
export interface CardLook {
  readonly top: number;
  readonly width: number;
  /** Only for a covered card whose strip is too narrow for the usual size. */
  readonly indexSize?: number;
  /** Its picture is in sight, or would be if the cards on it were lifted. */
  readonly mayShow: boolean;
  readonly states: Readonly<Record<string, boolean>>;
}

function makeCard(card: Card): HTMLElement {
  const node = document.createElement('span');
  node.className = 'card';
  node.setAttribute('part', 'card');
  node.setAttribute('data-card', formatCard(card));
  return node;
}

/**
 * A table's 52 cards. Each is made once and then only moved, so a move draws no face again. A card lies inside
 * its pile's button, so that a click, a screen reader's touch and a host's test find the pile through it.
 */
export class CardNodes {
  readonly #nodes: HTMLElement[] = [];
  readonly #faces: { width: number; hasPicture: boolean }[] = [];

  get areMade(): boolean {
    return this.#nodes.length > 0;
  }

  get(card: Card): HTMLElement {
    return (this.#nodes[card] ??= makeCard(card));
  }

  /** Returns the node, for its pile to hold. */
  lay(card: Card, { top, width, indexSize, mayShow, states }: CardLook): HTMLElement {
    const node = this.get(card);
    node.style.top = `${top}px`;
    node.style.fontSize = indexSize ? `${indexSize}px` : '';
    for (const state in states) node.classList.toggle(state, states[state]);
    this.draw(card, width, mayShow);
    return node;
  }

  /** A picture waits until it is first needed: most are covered in the first frame, which they would slow. */
  draw(card: Card, width: number, needsPicture: boolean): void {
    const face = this.#faces[card];
    const hasPicture = needsPicture || !!face?.hasPicture;
    if (face?.width === width && face.hasPicture === hasPicture) return;
    this.#faces[card] = { width, hasPicture };
    render([cardIndex(card), hasPicture ? cardBody(card, width) : nothing], this.get(card));
  }
}
