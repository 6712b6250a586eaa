// Rows that get shorter and show no gap. They may be as they look, or have had their gaps closed up.
import type { Card } from '../../../rules/card.js';
import { deal } from '../../../rules/deal.js';
import { dealBeginning } from '../../../rules/find-deal.js';
import { type Rules, stacksOn } from '../../../rules/rules.js';
import { findDealOf } from '../deal-behind.js';
import { Fit } from '../fit.js';
import type { Line } from '../lines.js';
import { type Arrangement, type Cascades, isFresh } from './shapes.js';

/** More ways to fill the gaps than anyone would look through. */
const MOST_FITS = 6;

/** A first row that begins a numbered deal tells where the rest are: as dealt, or where a move could put them. */
function fitToDeal(rows: readonly Line[], rules: Rules): { dealNumber: number; cascades: Cascades }[] {
  const dealNumber = rows[0].cards.length === rules.cascades && findDealOf(rows[0].cards);
  if (!dealNumber) return [];
  const dealt = deal(dealNumber, rules).piles;
  const canLie = (card: Card, pile: number, under: readonly Card[]): boolean =>
    [...under, card].every((one, depth) => one === dealt[pile][depth]) ||
    stacksOn(rules, card, under[under.length - 1]);

  let fits: { cascades: Cascades; pile: number }[] = [
    { cascades: rows[0].cards.map((card) => [card]), pile: 0 },
  ];
  rows.slice(1).forEach(({ cards }, above) =>
    cards.forEach((card, index) => {
      fits = fits.flatMap(({ cascades, pile: before }) =>
        cascades.flatMap((under, pile) =>
          (!index || pile > before) && under.length === above + 1 && canLie(card, pile, under)
            ? { cascades: cascades.map((other) => (other === under ? [...under, card] : other)), pile }
            : [],
        ),
      );
    }),
  );
  return fits.slice(0, MOST_FITS).map(({ cascades }) => ({ dealNumber, cascades }));
}

/**
 * `asTheyStand` puts each row's cards in the first cascades. Only a numbered deal can confirm or contradict that.
 */
export function readClosedRows(rows: readonly Line[], asTheyStand: Arrangement, rules: Rules): Arrangement[] {
  const isDealt = isFresh(rows, 'rows', rules);
  if (isDealt && dealBeginning(rows.flatMap(({ cards }) => cards)))
    return [{ ...asTheyStand, fit: Fit.Stated }];
  const fits = fitToDeal(rows, rules);
  const others = fits.filter(({ cascades }) => cascades.join('|') !== asTheyStand.cascades.join('|'));
  const isBorneOut = fits.length > others.length;
  if (isDealt && (isBorneOut || !others.length)) return [{ ...asTheyStand, fit: Fit.Stated }];
  // Too few lines could be cascades only if a line end or a ruler were an empty one, which the deal outweighs.
  if (isBorneOut && !others.length)
    return [rows.length < rules.cascades ? { ...asTheyStand, fit: Fit.Stated } : asTheyStand];

  const short = rows.find(({ tokens }) => tokens.length < rules.cascades) ?? rows[0];
  const doubt = { key: 'boardGaps', line: short.span.line } as const;
  return [...others, {}].map((other) => ({ ...asTheyStand, ...other, doubt }));
}
