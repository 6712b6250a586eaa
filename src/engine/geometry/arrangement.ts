import { cascadesOf, cellsOf, FOUNDATIONS, type Pile } from '../rules/pile.js';
import type { Rules } from '../rules/rules.js';
import { clamp, type Point, type Size } from './geometry.js';

/** Where the piles lie and how large the cards are. No move changes it, so nothing jumps during a game. */
export interface Arrangement {
  readonly card: Size;
  /** The space between two cascades. */
  readonly gap: number;
  /** How far a cascade's last card may lie below its first. */
  readonly fanRoom: number;
  /** Cards are sized so that a cascade with this many covered cards shows a good strip of each. */
  readonly longFan: number;
  readonly corners: ReadonlyMap<Pile, Point>;
}

/** The cells and the foundations are two blocks of `rows` rows, above the cascades or on either side of them. */
interface Plan {
  readonly rows: number;
  readonly isBeside?: boolean;
  /** The cascades lie in this many rows. */
  readonly cascadeRows: number;
  readonly longFan: number;
}

const plansFor = (longFan: number): Plan[] =>
  [{ rows: 1 }, { rows: 2 }, { rows: 4, isBeside: true }].map((plan) => ({
    ...plan,
    cascadeRows: 1,
    longFan,
  }));

const PLANS = plansFor(12);
/** Short cascades can lie in two rows, which is the only way to wider cards on an upright phone. */
const FEW_CARD_PLANS = [...plansFor(6), { rows: 1, cascadeRows: 2, longFan: 4 }];

/** Room for a focus ring. */
export const MARGIN = 4;

// These are in card widths.
const CARD_HEIGHT = 1.4;
const TALLEST_CARD = 1.8;
const BETWEEN_BLOCKS = 0.2;
const WIDEST_GAP = 0.3;

const GOOD_STRIP = 22;
const FINGER_WIDTH = 40;

/** Players know the plain row above the cascades, so another plan must be this many times better to replace it. */
const HABIT = 1.1;
/** Piles go beside the cascades only on a table this much wider than tall, so never on an upright phone. */
const LANDSCAPE = 1.3;
/** A table this wide has large cards in one row of cascades, and takes two only if it is upright. */
const ROOMY_WIDTH = 560;

/** The widest card that leaves a long cascade its room. A low table gives up strips before it gives up width. */
function widthForHeight({ rows, isBeside, cascadeRows, longFan }: Plan, height: number): number {
  const blocks = rows * (CARD_HEIGHT + BETWEEN_BLOCKS);
  const stacked = CARD_HEIGHT + (cascadeRows - 1) * (CARD_HEIGHT + BETWEEN_BLOCKS) + (isBeside ? 0 : blocks);
  const strips = cascadeRows * longFan;
  const inProportion = height / Math.max(stacked + strips / 4, blocks);
  const withGoodStrips = (height - strips * GOOD_STRIP) / stacked;
  return Math.min(inProportion, Math.max(withGoodStrips, FINGER_WIDTH));
}

function follow(plan: Plan, rules: Rules, size: Size, leftHanded: boolean): Arrangement {
  const { rows, isBeside, cascadeRows, longFan } = plan;
  const cascadesAcross = Math.ceil(rules.cascades / cascadeRows);
  const sideMargin = clamp(MARGIN, size.width / 80, 14);
  const inner = { width: size.width - 2 * sideMargin, height: size.height - 2 * MARGIN };
  const blocks = leftHanded ? [FOUNDATIONS, cellsOf(rules)] : [cellsOf(rules), FOUNDATIONS];
  const [left, right] = blocks.map(({ length }) => Math.ceil(length / rows));
  const columns = isBeside
    ? left + cascadesAcross + right + 2 * BETWEEN_BLOCKS
    : Math.max(cascadesAcross, left + right);

  const leastGap = clamp(2, (inner.width / columns) * 0.18 - 6, 16);
  const widthForColumns = (inner.width + leastGap) / columns - leastGap;
  const width = Math.max(1, Math.floor(Math.min(widthForColumns, widthForHeight(plan, inner.height))));
  const gap = clamp(0, (inner.width - columns * width) / (columns - 1), width * WIDEST_GAP);
  // An upright phone has height to spare, which goes into taller cards.
  const height = Math.round(clamp(width * CARD_HEIGHT, inner.height / (6.4 + rows), width * TALLEST_CARD));
  const rowPitch = Math.floor(height + width * BETWEEN_BLOCKS);

  const corners = new Map<Pile, Point>();
  const lay = (
    piles: readonly Pile[],
    across: number,
    x: number,
    y: number,
    pitch: number,
    down = rowPitch,
  ): void =>
    piles.forEach((pile, index) =>
      corners.set(pile, { x: x + (index % across) * pitch, y: y + Math.floor(index / across) * down }),
    );
  const pitch = width + gap;
  const edge = (size.width + gap - columns * pitch) / 2;
  // In a full row the two blocks huddle apart, so that they can be told from each other when both hold cards.
  const blockPitch = rules.cells && left + right === columns ? width + gap / 2 : pitch;
  const indent = isBeside ? left + BETWEEN_BLOCKS : (columns - cascadesAcross) / 2;
  const top = MARGIN + (isBeside ? 0 : rows * rowPitch);
  lay(blocks[0], left, edge, MARGIN, blockPitch);
  lay(blocks[1], right, size.width - edge - width - (right - 1) * blockPitch, MARGIN, blockPitch);
  const betweenRows = rowPitch - height;
  const cascadePitch = Math.floor((size.height - MARGIN - top + betweenRows) / cascadeRows);
  lay(cascadesOf(rules), cascadesAcross, edge + indent * pitch, top, pitch, cascadePitch);

  return { card: { width, height }, gap, fanRoom: Math.max(0, cascadePitch - rowPitch), longFan, corners };
}

/** A plan's score: its card width, cut heavily if cards are too narrow to tap or strips too thin to read. */
function meritOf({ card: { width }, fanRoom, longFan }: Arrangement): number {
  return width * Math.min(1, width / FINGER_WIDTH) ** 4 * Math.min(1, fanRoom / (longFan * GOOD_STRIP)) ** 2;
}

/** Tries each plan, and takes the one whose cards are easiest to read and to hit. */
export function arrange(rules: Rules, size: Size, leftHanded: boolean, fewCards = false): Arrangement {
  const plans = (fewCards ? FEW_CARD_PLANS : PLANS)
    .filter(({ isBeside }) => !isBeside || size.width > LANDSCAPE * size.height)
    .filter(({ cascadeRows }) => cascadeRows === 1 || size.width < Math.max(ROOMY_WIDTH, size.height));
  const options = plans.map((plan) => follow(plan, rules, size, leftHanded));
  const merits = options.map((option, index) => meritOf(option) * (index ? 1 : HABIT));
  return options[merits.indexOf(Math.max(...merits))];
}
