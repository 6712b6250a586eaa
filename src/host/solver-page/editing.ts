import { type Card, cardOf, DECK, RANKS, suitOf, SUITS } from '../../engine/rules/card.js';
import { deal } from '../../engine/rules/deal.js';
import { homeOf, isCell, isFoundation, type Pile, pilesOf, sourcesOf } from '../../engine/rules/pile.js';
import { emptyCascades, emptyCells, isEmpty, type Position } from '../../engine/rules/position.js';

/** Where the next card goes: on the first `depth` cards of a pile, as a letter goes into a line of text. */
export interface Caret {
  readonly pile: Pile;
  readonly depth: number;
}

/** A board that may lack cards, and the place that is being filled. */
export interface Edit {
  readonly board: Position;
  readonly caret: Caret;
}

/** Why a card cannot be placed. `key` names the sentence that says so; the rest fills it in. */
export type Objection =
  | { readonly key: 'alreadyPlaced'; readonly card: Card; readonly pile: Pile }
  | { readonly key: 'cannotBeHome'; readonly card: Card; readonly other: Card };

export const topOf = ({ piles }: Position, pile: Pile): Caret => ({ pile, depth: piles[pile].length });

export function cardsLeft({ piles }: Position): Card[] {
  const placed = piles.flat();
  return DECK.filter((card) => !placed.includes(card));
}

/** The card that these keys end with, such as `7H` or `10S`. */
export function typedCard(keys: string): Card | undefined {
  const [, rank, suit] = /([\dATJQK])([CDHS])$/.exec(keys) ?? [];
  if (rank) return cardOf(RANKS.indexOf(rank.replace('0', 'T').replace('1', 'A')) + 1, SUITS.indexOf(suit));
}

const withPile = ({ rules, piles }: Position, pile: Pile, cards: readonly Card[]): Position => ({
  rules,
  piles: piles.with(pile, cards),
});

/** The first pile that a fresh deal has more cards in, unless the board cannot be the beginning of one. */
function nextToDeal({ rules, piles }: Position): Pile | undefined {
  const dealt = deal(1, rules).piles;
  if (piles.some((cards, pile) => cards.length > dealt[pile].length)) return;
  return pilesOf(rules).find((pile) => piles[pile].length < dealt[pile].length);
}

export const NO_CARD: Caret = { pile: 0, depth: 0 };

/** Where the caret starts. On a complete board it points at no card, until the visitor picks one. */
export const firstCaret = (board: Position): Caret =>
  cardsLeft(board).length ? topOf(board, nextToDeal(board) ?? 0) : NO_CARD;

/** A full place passes the caret on, so that a fresh deal takes one tap a card. */
function advance({ board, caret }: Edit): Caret {
  const { pile } = caret;
  const toDeal = nextToDeal(board);
  if (toDeal !== undefined && toDeal > pile) return topOf(board, toDeal);
  if (!isCell(pile)) return caret;
  const next = emptyCells(board).find((cell) => cell > pile) ?? emptyCascades(board)[0];
  return next === undefined ? caret : topOf(board, next);
}

/** A foundation takes the card with all those beneath it, and a cell gives up the card that it held. */
function insert({ board, caret }: Edit, card: Card): Edit | Objection {
  const pile = isFoundation(caret.pile) ? homeOf(card) : caret.pile;
  const added = isFoundation(pile)
    ? DECK.filter((lower) => suitOf(lower) === suitOf(card) && lower <= card).slice(board.piles[pile].length)
    : [card];
  for (const each of [card, ...added]) {
    const place = board.piles.findIndex((cards) => cards.includes(each));
    if (place >= 0) return { key: 'alreadyPlaced', card: each, pile: place };
  }
  const kept = isCell(pile) ? [] : board.piles[pile];
  const depth = isCell(pile) || isFoundation(pile) ? kept.length : caret.depth;
  return {
    board: withPile(board, pile, kept.toSpliced(depth, 0, ...added)),
    caret: { pile, depth: depth + added.length },
  };
}

export function placeCard(edit: Edit, card: Card): Edit | Objection {
  const placed = insert(edit, card);
  return 'key' in placed ? placed : { ...placed, caret: advance(placed) };
}

/** Takes back the card before the caret. Like Backspace, from an empty pile it reaches into the one before. */
export function removeCard(edit: Edit): Edit {
  const { board, caret } = edit;
  const previous = sourcesOf(board.rules).findLast((pile) => pile < caret.pile && !isEmpty(board, pile));
  const { pile, depth } =
    isEmpty(board, caret.pile) && previous !== undefined ? topOf(board, previous) : caret;
  if (!depth) return edit;
  const cards = board.piles[pile].toSpliced(depth - 1, isFoundation(pile) ? Infinity : 1);
  return { board: withPile(board, pile, cards), caret: { pile, depth: depth - 1 } };
}

/** Moves the card before the caret to the top of a pile. It changes places with a card in a cell. */
export function moveCard(edit: Edit, to: Pile): Edit | Objection {
  const card = edit.board.piles[edit.caret.pile][edit.caret.depth - 1];
  const lifted = removeCard(edit);
  const displaced = isCell(to) ? lifted.board.piles[to][0] : undefined;
  const moved = insert({ board: lifted.board, caret: topOf(lifted.board, to) }, card);
  if ('key' in moved || displaced === undefined || isFoundation(edit.caret.pile)) return moved;
  return { ...insert({ board: moved.board, caret: lifted.caret }, displaced), caret: moved.caret };
}

/** The card that the caret stands after, unless it is on a foundation, whose cards cannot change places. */
export const cardAt = ({ board, caret: { pile, depth } }: Edit): Card | undefined =>
  depth && !isFoundation(pile) ? board.piles[pile][depth - 1] : undefined;

export const isHome = ({ piles }: Position, card: Card): boolean => piles[homeOf(card)].includes(card);

export function swapCards({ rules, piles }: Position, one: Card, other: Card): Edit {
  const swapped = piles.map((cards) =>
    cards.map((card) => (card === one ? other : card === other ? one : card)),
  );
  return { board: { rules, piles: swapped }, caret: NO_CARD };
}

/** Puts every card that is left on its foundation. */
export function sendRestHome({ board }: Edit): Edit | Objection {
  const piles = [...board.piles];
  for (const card of cardsLeft(board)) {
    const home = piles[homeOf(card)];
    const due = cardOf(home.length + 1, suitOf(card));
    if (card !== due) return { key: 'cannotBeHome', card, other: due };
    piles[homeOf(card)] = [...home, card];
  }
  return { board: { rules: board.rules, piles }, caret: NO_CARD };
}
