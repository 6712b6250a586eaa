import { nothing, render } from 'lit';
import type { CardPlace } from '../../engine/geometry/layout.js';
import { type Card, formatCard } from '../../engine/rules/card.js';
import { isFoundation, type Pile } from '../../engine/rules/pile.js';
import { runLength } from '../../engine/rules/position.js';
import { canGoHome } from '../../engine/rules/safe-cards.js';
import { cardBody, cardIndex } from '../deck/face.js';
import type { TableScene } from './view.js';

/** A card's z-index is its level, which is 0 at rest, plus the number of cards under it in its pile. */
export const LEVELS = { air: 200, held: 400 };

/** A card's node, and what was last written to it. */
interface Sprite {
  readonly node: HTMLElement;
  /** Why the card is above the table, as a class, and how high. */
  lifted?: { as: 'dragged' | 'flying'; level: number };
  style?: string;
  face?: { width: number; hasPicture: boolean };
}

let layersMade = 0;

function makeSprite(card: Card, idPrefix: string): Sprite {
  const node = document.createElement('span');
  node.setAttribute('part', 'card');
  node.setAttribute('aria-hidden', 'true');
  node.id = idPrefix + (node.dataset.card = formatCard(card));
  return { node };
}

/** How many of a pile's cards can leave it in one move, or one flight home. */
const liftable = ({ view, position }: TableScene, pile: Pile): number =>
  view.editing || isFoundation(pile) ? position.piles[pile].length : runLength(position, pile);

/** All that the look of a pile's cards depends on. A move leaves most piles' arrays as they were. */
const inputsOf = ({ view, position, layout }: TableScene, pile: Pile): unknown[] => [
  position.piles[pile],
  position.rules,
  layout.size,
  view.leftHanded,
  view.fewCards,
  view.playable,
  view.editing,
  view.doubtful,
  view.pick?.pile === pile && view.pick.count,
  view.hint?.from === pile && view.hint.count,
  view.hint?.to === pile,
  view.markDue && position,
];

function looksSame(a: TableScene, b: TableScene, pile: Pile): boolean {
  const inputs = inputsOf(b, pile);
  return inputsOf(a, pile).every((input, index) => input === inputs[index]);
}

/**
 * A table's 52 cards, as siblings above the piles. Each is made once and placed by `translate`, so a move takes
 * no layout. Motion adds a `transform` to that.
 */
export class CardLayer {
  /** Begins the id of each card. Two tables can share a shadow root, as when games are compared. */
  readonly idPrefix = `table${++layersMade}-`;
  readonly element = Object.assign(document.createElement('div'), { translate: false });
  readonly #sprites = new Map<Card, Sprite>();
  #scene?: TableScene;
  #lit?: Pile;
  #whole?: Card;

  get areMade(): boolean {
    return this.#sprites.size > 0;
  }

  get(card: Card): HTMLElement {
    return this.#spriteOf(card).node;
  }

  pileOf(target: EventTarget | null): Pile | undefined {
    const places = [...(this.#scene?.layout.cards.values() ?? [])];
    return places.find(({ card }) => this.get(card).contains(target as Node))?.pile;
  }

  /** Leaves alone the piles that a move or a pick has not touched. */
  lay(scene: TableScene): void {
    const before = this.#scene;
    this.#scene = scene;
    for (const [card, { node }] of this.#sprites) if (!scene.layout.cards.has(card)) node.remove();
    for (const { pile, cards } of scene.layout.piles.values()) {
      if (before && looksSame(before, scene, pile)) continue;
      for (const { card } of cards) this.#update(card);
    }
  }

  /** Draws the pictures that the next move may uncover, so that its frame need not. */
  preparePictures(): void {
    const scene = this.#scene;
    if (!scene) return;
    for (const { pile, cards } of scene.layout.piles.values()) {
      for (const place of cards.slice(-1 - liftable(scene, pile))) this.#draw(place, true);
    }
  }

  lift(card: Card, as: 'dragged' | 'flying', level: number): void {
    this.#setLifted(card, { as, level });
  }

  lower(card: Card): void {
    this.#setLifted(card, undefined);
  }

  /** Marks the top card of the pile that would take a drop, or none. */
  light(pile?: Pile): void {
    const changed = [this.#lit, (this.#lit = pile)];
    for (const each of changed)
      if (each !== undefined) this.#update(this.#scene?.position.piles[each].at(-1));
  }

  /** Shows a covered card whole, or none. */
  showWhole(card?: Card): void {
    const changed = [this.#whole, (this.#whole = card)];
    for (const each of changed) this.#update(each);
  }

  #spriteOf(card: Card): Sprite {
    const sprite = this.#sprites.get(card) ?? makeSprite(card, this.idPrefix);
    this.#sprites.set(card, sprite);
    return sprite;
  }

  #setLifted(card: Card, lifted: Sprite['lifted']): void {
    this.#spriteOf(card).lifted = lifted;
    this.#update(card);
    // The card beneath shows its picture while this one is away.
    const place = this.#scene?.layout.cards.get(card);
    if (place) this.#update(this.#scene?.position.piles[place.pile][place.index - 1]);
  }

  /** Writes only what has changed, since every write costs the browser a look at the card's styles. */
  #update(card?: Card): void {
    const scene = this.#scene;
    const place = card === undefined ? undefined : scene?.layout.cards.get(card);
    if (!scene || !place) return;
    const { view, position, layout } = scene;
    const { pile, index, x, y, height } = place;
    const sprite = this.#spriteOf(place.card);
    const { node, lifted } = sprite;
    const cards = position.piles[pile];
    const depth = cards.length - index;
    const isWhole = card === this.#whole;
    const isCovered = depth > 1 && !this.#sprites.get(cards[index + 1])?.lifted;
    const picked = view.pick?.pile === pile ? view.pick.count : 0;

    let classes = lifted ? `card ${lifted.as}` : 'card';
    if (isCovered) classes += isFoundation(pile) ? ' covered stacked' : ' covered';
    if (isWhole) classes += ' whole';
    if (view.playable && (view.editing || !isFoundation(pile)) && depth <= liftable(scene, pile))
      classes += ' movable';
    if (view.editing ? depth === picked : depth <= picked) classes += ' picked';
    if (view.hint?.from === pile && depth <= view.hint.count) classes += ' hinted';
    if (view.hint?.to === pile && depth === 1) classes += ' target';
    if (this.#lit === pile && depth === 1) classes += ' lit';
    if (view.markDue && canGoHome(position, place.card)) classes += ' due';
    if (view.doubtful?.includes(place.card)) classes += ' doubtful';
    if (node.className !== classes) node.className = classes;

    // Only a squeezed cascade has shorter cards, and smaller ranks on those that are covered.
    const indexSize = depth > 1 ? layout.piles.get(pile)?.indexSize : layout.indexSize;
    const style = {
      translate: `${x}px ${y}px`,
      'z-index': `${index + (isWhole ? LEVELS.held : (lifted?.level ?? 0))}`,
      'font-size': indexSize === layout.indexSize ? '' : `${indexSize}px`,
      '--card-height': height === layout.card.height ? '' : `${height}px`,
    };
    const signature = Object.values(style).join();
    if (signature !== sprite.style) {
      sprite.style = signature;
      for (const [name, value] of Object.entries(style)) node.style.setProperty(name, value);
    }
    this.#draw(place, depth === 1 || isWhole);
    if (!node.parentNode) this.element.append(node);
  }

  /** A picture waits until it is first needed: most are covered on the first board, which they would slow. */
  #draw({ card, width }: CardPlace, needsPicture: boolean): void {
    const sprite = this.#spriteOf(card);
    const { face } = sprite;
    const hasPicture = needsPicture || !!face?.hasPicture;
    if (face?.width === width && face.hasPicture === hasPicture) return;
    sprite.face = { width, hasPicture };
    render([cardIndex(card), hasPicture ? cardBody(card, width) : nothing], sprite.node);
  }
}
