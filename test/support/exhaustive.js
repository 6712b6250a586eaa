// FreeCell written again from its rules, with a breadth-first search that prunes nothing. It imports nothing, so it
// shares no mistake with the solver. A card is a character whose code is 4 x rank + suit, with suits in the order CDHS.
const rank = (card) => card.charCodeAt(0) >> 2;
const suit = (card) => card.charCodeAt(0) & 3;
const isRed = (card) => suit(card) === 1 || suit(card) === 2;
const fits = (card, below) => rank(card) + 1 === rank(below) && isRed(card) !== isRed(below);

/** Takes the text that `formatBoard` writes. Each cell and cascade becomes a string of cards. */
function read(text) {
  const [homes, cells, ...cascades] = text.split('\n').map((row) => row.split(' ').slice(1));
  const rankOf = (letter) => '0A23456789TJQK'.indexOf(letter);
  const cardOf = (name) =>
    name === '-' ? '' : String.fromCharCode(4 * rankOf(name[0]) + 'CDHS'.indexOf(name[1]));
  return {
    home: [...'CDHS'].map((letter) => rankOf(homes.find((name) => name[0] === letter)[2])),
    cellCount: cells.length,
    piles: [...cells.map(cardOf), ...cascades.map((names) => names.map(cardOf).join(''))],
  };
}

const isNext = (home, card) => home[suit(card)] === rank(card) - 1;

function isSafe(home, card) {
  const otherColour = isRed(card) ? Math.min(home[0], home[3]) : Math.min(home[1], home[2]);
  return isNext(home, card) && (rank(card) <= 2 || otherColour >= rank(card) - 1);
}

/** A destination of -1 is home. */
function move({ home: [...home], piles: [...piles], cellCount }, from, to, count) {
  const lift = (pile, cards) => {
    const lifted = piles[pile].slice(-cards);
    piles[pile] = piles[pile].slice(0, -cards);
    return lifted;
  };
  if (to < 0) home[suit(lift(from, 1))]++;
  else piles[to] += lift(from, count);
  for (let pile; (pile = piles.findIndex((cards) => cards && isSafe(home, cards.at(-1)))) >= 0;) {
    home[suit(lift(pile, 1))]++;
  }
  return { home, piles, cellCount };
}

/** The position after each legal move. The empty cells count as one place, and so do the empty cascades. */
function successors(state) {
  const { home, piles, cellCount } = state;
  const empties = piles.flatMap((cards, pile) => (cards ? [] : [pile]));
  const cells = empties.filter((pile) => pile < cellCount);
  const spaces = empties.filter((pile) => pile >= cellCount);
  const room = (cells.length + 1) * 2 ** spaces.length;
  const next = [];
  piles.forEach((cards, from) => {
    if (!cards) return;
    if (isNext(home, cards.at(-1))) next.push(move(state, from, -1, 1));
    if (cells.length) next.push(move(state, from, cells[0], 1));
    for (let count = 1; count <= room; count++) {
      const head = cards.at(-count);
      for (let to = cellCount; to < piles.length; to++) {
        const isLegal = piles[to] ? fits(head, piles[to].at(-1)) : to === spaces[0] && count <= room / 2;
        if (isLegal && to !== from) next.push(move(state, from, to, count));
      }
      if (count === cards.length || !fits(head, cards.at(-count - 1))) break;
    }
  });
  return next;
}

const keyOf = ({ piles, cellCount }) =>
  `${piles.slice(0, cellCount).sort().join('')}|${piles.slice(cellCount).sort().join('|')}`;

export function hasSafeCard(board) {
  const { home, piles } = read(board);
  return piles.some((cards) => cards && isSafe(home, cards.at(-1)));
}

/** `{ length, firstMoves }`: the fewest moves that win and how many first moves begin such a win. Null if too many. */
export function shortestWins(board, mostMoves) {
  const start = read(board);
  const seen = new Set([keyOf(start)]);
  /** Each position, with a bit for each first move that reaches it this soon. */
  let layer = [{ state: start }];
  for (let length = 1; length <= mostMoves; length++) {
    const next = new Map();
    let winners = 0n;
    for (const { state, origins } of layer) {
      successors(state).forEach((after, index) => {
        const bits = origins ?? 1n << BigInt(index);
        if (after.piles.every((cards) => !cards)) winners |= bits;
        if (length === mostMoves) return;
        const key = keyOf(after);
        if (!seen.has(key)) next.set(key, { state: after, origins: bits | (next.get(key)?.origins ?? 0n) });
      });
    }
    if (winners) return { length, firstMoves: winners.toString(2).replaceAll('0', '').length };
    for (const key of next.keys()) seen.add(key);
    layer = [...next.values()];
  }
  return null;
}
