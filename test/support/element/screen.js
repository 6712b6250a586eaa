// Reads the elements as a player or a host's own test would: by name, role, part and data attribute.
import { expect } from '@open-wc/testing';

export const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const numbered = (kind, length) => Array.from({ length }, (_, index) => `${kind}-${index + 1}`);
export const CELLS = numbered('cell', 4);
export const CASCADES = numbered('cascade', 8);
/** In reading order. */
export const PILES = [...CELLS, ...Object.values(SUITS).map((suit) => `foundation-${suit}`), ...CASCADES];

export const find = (host, selector) => host.shadowRoot.querySelector(selector);
export const findAll = (host, selector) => [...host.shadowRoot.querySelectorAll(selector)];
export const part = (host, name) => find(host, `[part~=${name}]`);
export const pile = (host, name) => find(host, `[data-pile=${name}]`);
export const card = (host, name) => find(host, `[data-card="${name}"]`);
export const dialog = (host) => find(host, 'dialog[open]');
export const boxOf = (element) => element.getBoundingClientRect();

function words(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.hidden || node.ariaHidden === 'true') return '';
  return ` ${[...node.childNodes].map(words).join('')} `;
}

export const textOf = (element) => words(element).replace(/\s+/g, ' ').trim();
export const nameOf = (element) => element.ariaLabel ?? textOf(element.labels?.[0] ?? element);
export const screenText = (host) => textOf(part(host, 'table'));

/** The buttons and fields that can be reached now: with a dialog open, only its own. */
export const controls = (host, within = dialog(host) ?? host.shadowRoot) =>
  [...within.querySelectorAll('button, input, textarea')].filter((element) => element.checkVisibility());

export const findControl = (host, name, within) =>
  controls(host, within).find((element) =>
    name instanceof RegExp ? name.test(nameOf(element)) : nameOf(element) === name,
  );

export function control(host, name, within) {
  const found = findControl(host, name, within);
  if (found) return found;
  throw new Error(
    `No control is named ${name}. There are: ${controls(host, within).map(nameOf).join(' | ')}`,
  );
}

export const hasControl = (host, name) => !!findControl(host, name);
export const isDisabled = (host, name) => control(host, name).ariaDisabled === 'true';

/** The notice on show, without its buttons. */
export function message(host) {
  const box = part(host, 'message');
  return box.hidden ? '' : textOf(box.querySelector('span') ?? box);
}

export const offers = (host) => controls(host, part(host, 'message')).map(nameOf);
export const dialogTitle = (host) => (dialog(host) ? textOf(dialog(host).querySelector('h2')) : null);
export const result = (host) => find(host, '[role=group][aria-labelledby]');
export const liveRegion = (host) => find(host, '[role=status][aria-live]');

/** The labelled figures of a scoreboard, a result or the records. */
export const figures = (within) =>
  Object.fromEntries(
    [...within.querySelectorAll('dt')].map((label) => [textOf(label), textOf(label.nextElementSibling)]),
  );

export const scoreboard = (host) => figures(part(host, 'stats'));

/** The name of the focused pile or control, or null if focus is outside. */
export function focused(host) {
  const element = host.shadowRoot.activeElement;
  if (!element) return null;
  return (
    element.dataset.pile ?? (element.querySelector('h2') && !element.ariaLabel ? 'panel' : nameOf(element))
  );
}

const cardNames = (elements) => [...elements].map((element) => element.dataset.card);

/** Where a card lies when it is at rest, from the corner of the table. */
export function restOf(box) {
  const [x, y = 0] = box.style.translate.split(' ').map(parseFloat);
  return { x, y };
}

/** The name of the pile that a card rests on or is flying to, or that a placeholder belongs to. */
export function pileOf(box) {
  if (!box.dataset.card) return box.closest('[data-pile]').dataset.pile;
  const { x, y } = restOf(box);
  const above = [...box.closest('freecell-table').querySelectorAll('[data-pile]')].filter(
    ({ offsetLeft, offsetTop }) => Math.abs(offsetLeft - x) <= 1 && offsetTop <= y + 1,
  );
  return above.sort((a, b) => b.offsetTop - a.offsetTop)[0].dataset.pile;
}

const rankOf = ({ dataset }) => 'A23456789TJQK'.indexOf(dataset.card[0]);
/** As the eye goes: down a cascade, and up a foundation. */
const inOrderOnScreen = (a, b) => restOf(a).y - restOf(b).y || rankOf(a) - rankOf(b);

export const cardsIn = (host, name, { offsetLeft } = pile(host, name)) =>
  cardNames(
    findAll(host, '[data-card]')
      .filter((box) => Math.abs(restOf(box).x - offsetLeft) <= 1 && pileOf(box) === name)
      .sort(inOrderOnScreen),
  );

/** The cards that are drawn with a ring: those picked up, or both ends of a hint. */
export const ringedCards = (host) =>
  findAll(host, '[data-pile]')
    .flatMap(({ dataset }) => cardsIn(host, dataset.pile))
    .filter((name) => getComputedStyle(card(host, name)).outlineStyle !== 'none');

/** The cards on screen, as board text. */
export function boardOnScreen(host) {
  const home = (suit) => `${suit}-${cardsIn(host, `foundation-${SUITS[suit]}`).at(-1)?.[0] ?? 0}`;
  return [
    `Foundations: ${[...'HCDS'].map(home).join(' ')}`,
    `Freecells: ${CELLS.map((name) => cardsIn(host, name)[0] ?? '-').join(' ')}`,
    ...CASCADES.map((name) => [':', ...cardsIn(host, name)].join(' ')),
  ].join('\n');
}

export const isInside = (inner, outer) =>
  inner.left > outer.left - 1 &&
  inner.right < outer.right + 1 &&
  inner.top > outer.top - 1 &&
  inner.bottom < outer.bottom + 1;

/** All 52 cards are drawn, each on the pile that the board gives it. */
export function expectCardsInPlace(host, board = host.state.board) {
  const cards = findAll(host, '[data-card]');
  expect(cards.length, 'cards on screen').to.equal(52);
  expect(boardOnScreen(host)).to.equal(board.trim());
  const astray = cards.filter((box) => !isInside(boxOf(box), boxOf(pile(host, pileOf(box)))));
  expect(cardNames(astray), 'cards away from their piles').to.eql([]);
}

export const animations = (host) => host.shadowRoot.getAnimations();
export const land = (host) => animations(host).forEach((animation) => animation.finish());
export const isStill = (host) => animations(host).every(({ playState }) => playState === 'finished');
