// Reads the table that a grid may be, and lays its cards out.
import { type Card, formatCard } from '../rules/card.js';
import {
  assign,
  type Assignment,
  doubtsAbout,
  isOnFoundation,
  type Slot,
  unseenCards,
} from './assignment.js';
import { type Box, heightOf, overlap, widthOf } from './box.js';
import { readCascades, type Sighting } from './cascades.js';
import { cardCosts, weigh } from './evidence.js';
import { measureFrame } from './frame.js';
import type { Glyph } from './glyphs.js';
import { type Grid, withEmptyCascades } from './grid.js';
import { readLooseCards } from './loose-cards.js';
import type { Network } from './network.js';
import { bestOf } from './numbers.js';
import type { Picture } from './picture.js';
import type { Area, LocatedReading } from './reading.js';

/** Ranks that are fewer pixels high than this are small. */
const LEAST_SURE_HEIGHT = 10;
/** A table that is read rightly seldom costs more than this to make one deck of, or leaves more cards in doubt. */
const STRAINED_COST = 12;
const STRAINED_DOUBTS = 6;

export interface Table {
  readonly picture: Picture;
  /** In the picture's pixels. */
  readonly rankHeight: number;
  readonly cascades: readonly Sighting[][];
  readonly loose: readonly Sighting[];
  /** One for each card of the cascades, in order, and then one for each loose card. */
  readonly slots: readonly Slot[];
  readonly assignment: Assignment;
}

export function readTable(
  network: Network,
  picture: Picture,
  ranks: readonly Glyph[],
  found: Grid,
): Table | undefined {
  const grid = withEmptyCascades(found, measureFrame(picture.brightness, found).width);
  const scene = { network, picture, frame: measureFrame(picture.brightness, grid) };
  const cascades = readCascades(scene, grid);
  if (!cascades?.flat().length) return;
  const loose = readLooseCards(scene, cascades, ranks);
  const sightings = [...cascades.flat(), ...loose];
  const slots = weigh(sightings.map(({ face }) => face)).map((evidence, index) => ({
    costs: cardCosts(evidence),
    belief: sightings[index].belief,
    isLoose: loose.includes(sightings[index]),
  }));
  return { picture, rankHeight: scene.frame.height, cascades, loose, slots, assignment: assign(slots) };
}

const areaOf = (box: Box): Area => ({ x: box.left, y: box.top, width: widthOf(box), height: heightOf(box) });

/**
 * Small ranks are often missed, and small suits mistaken. The other cards then shift to make up a deck, and may each
 * look sure. So where ranks are small and the reading shows any strain, no card of it is trusted.
 */
const isUnreliable = ({ rankHeight, assignment }: Table, doubts: number): boolean =>
  rankHeight < LEAST_SURE_HEIGHT && (assignment.cost > STRAINED_COST || doubts > STRAINED_DOUBTS);

/** Cells do not overlap, so of two loose cards that do, one may stand in for a card that was missed elsewhere. */
const liesOnAnother = (card: Sighting, others: readonly Sighting[]): boolean =>
  others.some((other) => other !== card && overlap(card.face.box, other.face.box) > 0.5);

export function readingOf(table: Table): LocatedReading {
  const { picture, cascades, loose, slots, assignment } = table;
  const { heights, slotOf } = assignment;
  const sightings = [...cascades.flat(), ...loose];
  const cardsOf = (seen: readonly Sighting[]): Card[] =>
    seen.flatMap((sighting) =>
      [...slotOf.keys()].filter((card) => slotOf.get(card) === sightings.indexOf(sighting)),
    );
  const isInPlay = (card: Card): boolean => !isOnFoundation(card, heights);

  const columns = cascades.map(cardsOf);
  const homeless = [...cardsOf(loose).filter(isInPlay), ...unseenCards(assignment)];
  // A card that was not seen needs some place, from which a person can move it.
  const strays = homeless.splice(4);
  for (const card of strays) bestOf(columns, (column) => -column.length)?.push(card);
  const used = loose.filter((card) => cardsOf([card]).length);
  const overlapping = cardsOf(used.filter((card) => liesOnAnother(card, used))).filter(isInPlay);
  const doubts = new Set([...doubtsAbout(assignment, slots), ...strays, ...overlapping]);
  return {
    cells: homeless.map(formatCard),
    foundations: [...slotOf.keys()].filter((card) => !isInPlay(card)).map(formatCard),
    cascades: columns.map((column) => column.map(formatCard)),
    doubtful: [...(isUnreliable(table, doubts.size) ? slotOf.keys() : doubts)].map(formatCard),
    boxes: Object.fromEntries(
      sightings.flatMap((seen) =>
        cardsOf([seen]).map((card) => [formatCard(card), areaOf(picture.toOriginal(seen.face.box))]),
      ),
    ),
  };
}
