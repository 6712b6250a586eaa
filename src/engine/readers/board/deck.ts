import { DECK, formatCard } from '../../rules/card.js';
import type { Rules } from '../../rules/rules.js';
import { freshShapes } from './layouts/shapes.js';
import { type Fault, fault } from './problem.js';
import type { Split } from './splits/split.js';
import { cardsIn, isUnreadable, type Token } from './tokens.js';

/** More faults of one kind than this likely have one cause, such as a board that was pasted twice. */
const MOST_OF_A_KIND = 3;
/** A longer list of missing cards is no help. */
const MOST_NAMED = 8;

/** Merges too many faults into the first, which keeps the spans of them all. */
const summarise = (faults: readonly Fault[], most = MOST_OF_A_KIND): readonly Fault[] =>
  faults.length > most ? [{ ...faults[0], spans: faults.flatMap(({ spans }) => spans) }] : faults;

/** The tokens that are alike, in groups. */
function groupBy(tokens: readonly Token[], keyOf: (token: Token) => unknown): Token[][] {
  const groups = new Map<unknown, Token[]>();
  for (const token of tokens) {
    const key = keyOf(token);
    if (!groups.get(key)?.push(token)) groups.set(key, [token]);
  }
  return [...groups.values()];
}

/** A missing card has no line, but in a fresh deal it leaves one short. */
function findShortLine({ tableau }: Split, rules: Rules): Fault[] {
  const filled = tableau.lines.filter(({ cards }) => cards.length);
  const fresh = freshShapes(rules)[filled.length === rules.cascades ? 'cascades' : 'rows'];
  const odd = filled.filter(({ cards }, index) => cards.length !== fresh[index]);
  if (odd.length !== 1 || filled.length !== fresh.length) return [];
  const [{ span }] = odd;
  return [fault({ key: 'boardShortLine', line: span.line }, span)];
}

/** What keeps the cards that are written from being one deck, in the cells that the rules have. */
export function checkDeck(split: Split, rules: Rules): Fault[] {
  const { cells, home, tableau } = split;
  const tokens = [...home, ...cells, ...tableau.lines.flatMap((line) => line.tokens)]
    .filter(Boolean)
    .sort((one, other) => one.span.line - other.span.line);
  const written = new Set(cardsIn(tokens));
  if (!written.size) return [fault({ key: 'boardEmpty' })];
  const missing = DECK.filter((card) => !written.has(card)).map(formatCard);
  const spansOf = (alike: Token[]): Fault['spans'] => alike.map(({ span }) => span);

  // While a card is missing, a question mark may stand for it.
  const isUnknown = (token: Token): boolean =>
    isUnreadable(token) || (!!missing.length && token.text.includes('?'));
  const unreadable = groupBy(tokens.filter(isUnknown), ({ text }) => text).map((alike): Fault => {
    const [{ text, span }] = alike;
    const key = missing.length ? 'boardUnreadable' : 'boardUnknownMark';
    return { problem: { key, line: span.line, text }, spans: spansOf(alike) };
  });
  const doubled = groupBy(tokens, ({ card }) => card).flatMap((alike): Fault[] => {
    const [{ card, span }, again] = alike;
    if (card === undefined || !again) return [];
    const problem = {
      key: 'boardDoubled',
      line: span.line,
      again: again.span.line,
      text: formatCard(card),
    } as const;
    return [{ problem, spans: spansOf(alike) }];
  });
  // Words that stand for no card have one cause: they are a remark.
  const faults = [...summarise(unreadable, missing.length ? MOST_OF_A_KIND : 1), ...summarise(doubled)];
  const isFresh =
    !faults.length && !cardsIn(home).length && cardsIn(cells).length === rules.dealtToCells.length;

  if (missing.length > MOST_NAMED) faults.push(fault({ key: 'boardManyMissing', number: missing.length }));
  else if (missing.length) faults.push(fault({ key: 'boardMissing', cards: missing }));

  const last = cells.findLastIndex((token) => token?.card !== undefined);
  if (last >= rules.cells) {
    const { span } = cells[last];
    faults.push(fault({ key: 'boardCells', line: span.line, number: last + 1, allowed: rules.cells }, span));
  }
  return missing.length && isFresh ? [...faults, ...findShortLine(split, rules)] : faults;
}
