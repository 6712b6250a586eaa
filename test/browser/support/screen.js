// What an element shows, read from its open shadow root. Functions that take `element` run in the page.

/** The cards in each pile, buried card first, and those that are not lying where they belong. */
export function readScreen(element) {
  const root = element.shadowRoot;
  const frame = (root.querySelector(':fullscreen, :popover-open') ?? element).getBoundingClientRect();
  const piles = {};
  const astray = [];
  // Cards and piles are apart in the DOM. A card is on the pile whose box holds it, in the order of their layers.
  const boxes = [...root.querySelectorAll('[data-pile]')];
  const isOn = (card, pile) => {
    const [a, b] = [card, pile].map((each) => each.getBoundingClientRect());
    return Math.abs(a.x - b.x) <= 1 && a.y >= b.y - 1 && a.bottom <= b.bottom + 1;
  };
  const layerOf = (card) => +getComputedStyle(card).zIndex;
  const all = [...root.querySelectorAll('[data-card]')].sort((a, b) => layerOf(a) - layerOf(b));
  for (const card of all) {
    if (!boxes.some((pile) => isOn(card, pile))) astray.push(`${card.dataset.card} is on no pile`);
  }
  for (const pile of boxes) {
    const cards = all.filter((card) => isOn(card, pile));
    const { x, y } = pile.getBoundingClientRect();
    const isFanned = pile.dataset.pile.startsWith('cascade');
    piles[pile.dataset.pile] = cards.map((card) => card.dataset.card);
    cards.forEach((card, index) => {
      const box = card.getBoundingClientRect();
      const faults = {
        moving: getComputedStyle(card).transform !== 'none' || card.matches('.flying, .dragged'),
        unseen: box.width < 10 || getComputedStyle(card).visibility !== 'visible',
        'off its pile':
          Math.abs(box.x - x) > 1 ||
          (isFanned && index ? box.y <= cards[index - 1].getBoundingClientRect().y : Math.abs(box.y - y) > 1),
        'outside the element':
          box.x < frame.x || box.y < frame.y || box.right > frame.right + 1 || box.bottom > frame.bottom + 1,
      };
      for (const fault in faults) if (faults[fault]) astray.push(`${card.dataset.card} is ${fault}`);
    });
  }
  return { piles, astray, cardCount: root.querySelectorAll('[data-card]').length };
}

/** The words on the visible parts that match a selector. */
export const readText = (element, selector) =>
  [...element.shadowRoot.querySelectorAll(selector)]
    .filter((part) => part.getClientRects().length)
    .map((part) => part.textContent)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();

const RANKS = 'A23456789TJQK';
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

/** Board text as `readScreen` gives piles. */
export function pilesOf(board) {
  const [foundations, cells, ...cascades] = board
    .trim()
    .split('\n')
    .map((line) => line.split(':')[1].match(/\S+/g) ?? []);
  return Object.fromEntries([
    ...cells.map((card, index) => [`cell-${index + 1}`, card === '-' ? [] : [card]]),
    ...foundations.map(([suit, , top]) => [
      `foundation-${SUITS[suit]}`,
      [...RANKS.slice(0, RANKS.indexOf(top) + 1)].map((rank) => rank + suit),
    ]),
    ...cascades.map((cards, index) => [`cascade-${index + 1}`, cards]),
  ]);
}

/** The card to take hold of, and the pile to bring it to, for a move in standard notation. */
export function handlingOf(board, [source, destination, , count]) {
  const piles = pilesOf(board);
  const nameOf = (letter) => (letter <= '8' ? `cascade-${letter}` : `cell-${'abcd'.indexOf(letter) + 1}`);
  const cards = piles[nameOf(source)];
  const top = cards.at(-1);
  if (destination === 'h') return { card: top, pile: `foundation-${SUITS[top[1]]}` };
  const pile = nameOf(destination);
  const onto = piles[pile].at(-1);
  const length = onto ? RANKS.indexOf(onto[0]) - RANKS.indexOf(top[0]) : parseInt(count ?? '1', 16);
  return { card: cards.at(-length), pile };
}
