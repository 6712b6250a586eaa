// The screenshot reader. docs/screenshots.md describes its steps.
import { unseenCards } from './assignment.js';
import { rankChance } from './face.js';
import { findRanks } from './glyphs.js';
import { findGrids } from './grid.js';
import { type Network, type PackedLayer, unpack } from './network.js';
import { bestOf, sum } from './numbers.js';
import { type Picture, pictureOf, turned } from './picture.js';
import { MOST_PIXELS, type Pixels, type LocatedReading, ScreenshotError } from './reading.js';
import { readingOf, readTable, type Table } from './table.js';

const GRIDS_TRIED = 3;

/** A table that costs less than this to make one deck of needs no rival. */
const CLEAR_COST = 6;

/** With more cards than this missing, a reading is more likely to mislead than to help. */
const MOST_UNSEEN = 6;

/** What a table's cards are worth, less what it costs to make one deck of them. Below 0, it is no FreeCell table. */
function meritOf({ cascades, loose, assignment }: Table): number {
  const used = new Set(assignment.slotOf.values());
  const cards = [...cascades.flat(), ...loose].filter((_, slot) => used.has(slot));
  return 2 * sum(cards.map(({ face }) => rankChance(face))) - assignment.cost - 6;
}

function findTable(network: Network, picture: Picture): Table | undefined {
  const ranks = findRanks(network, picture.brightness);
  const tables: Table[] = [];
  for (const grid of findGrids(ranks, GRIDS_TRIED)) {
    const table = readTable(network, picture, ranks, grid);
    if (!table || meritOf(table) <= 0 || unseenCards(table.assignment).length > MOST_UNSEEN) continue;
    tables.push(table);
    if (table.assignment.cost < CLEAR_COST) break;
  }
  return bestOf(tables, meritOf);
}

function check({ width, height, data }: Pixels): void {
  if (width * height > MOST_PIXELS) {
    throw new ScreenshotError(
      'pictureTooLarge',
      `The picture is ${width} by ${height}, which is over 40 million pixels.`,
    );
  }
  if (
    ![width, height].every((side) => Number.isInteger(side) && side >= 0) ||
    data?.length !== width * height * 4
  ) {
    throw new TypeError('A picture is { width, height, data }, with four bytes in data for each pixel.');
  }
}

export function read(weights: readonly PackedLayer[], pixels: Pixels): LocatedReading {
  check(pixels);
  const network = unpack(weights);
  const upright = pictureOf(pixels);
  // A phone that is held sideways may store its screenshot that way.
  const table =
    findTable(network, upright) ??
    findTable(network, turned(upright)) ??
    findTable(network, turned(turned(turned(upright))));
  if (!table)
    throw new ScreenshotError(
      'noTableInPicture',
      'The picture shows no FreeCell table: eight cascades of cards from one deck.',
    );
  return readingOf(table);
}
