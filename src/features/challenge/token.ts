// A won game as a short text for a link. Frozen: a link must open in every later release.
//
// A token is the version, `1`, then a checksum of five digits, then the game as one whole number, all in base 62.
// The number is a row of fields, each with a radix of its own.
import type { Day } from '../../engine/deals/day.js';
import type { Variant } from '../../engine/rules/rules.js';

export interface PuzzleScore {
  readonly hints: number;
  readonly tries: number;
}

export interface LinkedGame {
  /** `puzzle` stands in the place of the rules, which a puzzle's number fixes. */
  readonly variant: Variant | 'puzzle';
  readonly cells: number;
  readonly dealNumber: number;
  readonly day: Day | null;
  readonly elapsedMs: number;
  /** What a puzzle took. The links of the first release do not say. */
  readonly score?: PuzzleScore;
  /** In notation. */
  readonly moves: readonly string[];
}

/** Room for about 600 moves. Messaging apps cut longer addresses. */
export const LONGEST_TOKEN = 1000;

const VERSION = '1';
/** No `-` or `_`, which apps drop from the end of a link. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECKSUM_DIGITS = 5;

const VARIANTS = ['freecell', 'bakers', 'eight-off', 'seahaven', 'puzzle'] as const;
/** In the place of a variant: a puzzle, whose hints and tries come before its moves. */
const SCORED_PUZZLE = VARIANTS.length;
const CASCADES = [...'123456789', '10'];
const SOURCES = [...CASCADES, ...'abcdefgk'];
/** A move to an empty cascade ends in `v`, and its count of cards follows as a field of its own. */
const TARGETS = [...SOURCES, 'h', ...CASCADES.map((cascade) => `${cascade}v`)];

const RADIX = {
  variant: 8,
  cells: 9,
  dealNumber: 2 ** 33,
  day: 2 ** 22,
  elapsedMs: 2 ** 32,
  score: 1000,
  count: 14,
};

type Field = readonly [value: number, radix: number];

function toText(number: bigint): string {
  let text = '';
  for (; number; number /= 62n) text = DIGITS[Number(number % 62n)] + text;
  return text;
}

const toNumber = (text: string): bigint =>
  [...text].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);

/** The remainder by a prime just under 62^5, which any one changed digit, or any two swapped, will alter. */
const checksumOf = (number: bigint): string => toText(number % 916_132_829n).padStart(CHECKSUM_DIGITS, '0');

function fieldsOfMove(move: string): Field[] {
  const [, from = '', to = '', count] = /^(10|\w)((?:10|\w)v?)(\w?)$/.exec(move) ?? [];
  const piles: Field[] = [
    [SOURCES.indexOf(from), SOURCES.length],
    [TARGETS.indexOf(to), TARGETS.length],
  ];
  return count ? [...piles, [parseInt(count, 16), RADIX.count]] : piles;
}

/** Gives nothing for a game that is too long, in moves or in time. */
export function writeToken({
  variant,
  cells,
  dealNumber,
  day,
  elapsedMs,
  score,
  moves,
}: LinkedGame): string | undefined {
  if (moves.length > LONGEST_TOKEN || elapsedMs >= RADIX.elapsedMs) return;
  const fields: Field[] = [
    [score ? SCORED_PUZZLE : VARIANTS.indexOf(variant), RADIX.variant],
    [cells, RADIX.cells],
    [dealNumber, RADIX.dealNumber],
    [day === null ? 0 : day + 1, RADIX.day],
    [elapsedMs, RADIX.elapsedMs],
    ...(score ? [score.hints, score.tries] : []).map((count): Field => [
      Math.min(count, RADIX.score - 1),
      RADIX.score,
    ]),
    ...moves.flatMap(fieldsOfMove),
  ];
  // The first field is the least significant. The 1 at the other end marks where the moves stop.
  const number = fields.reduceRight((sum, [value, radix]) => sum * BigInt(radix) + BigInt(value), 1n);
  const token = VERSION + checksumOf(number) + toText(number);
  return token.length > LONGEST_TOKEN ? undefined : token;
}

/** Reads the fields only. Whether they name a deal, and the moves win it, is for the caller to check. */
export function readToken(token: string): LinkedGame | 'linkTooLong' | 'linkNewer' | 'linkDamaged' {
  if (token.length > LONGEST_TOKEN) return 'linkTooLong';
  if (!/^[\dA-Za-z]+$/.test(token)) return 'linkDamaged';
  if (token[0] !== VERSION) return /^[2-9]/.test(token) ? 'linkNewer' : 'linkDamaged';
  let rest = toNumber(token.slice(1 + CHECKSUM_DIGITS));
  if (token !== VERSION + checksumOf(rest) + toText(rest)) return 'linkDamaged';

  function take(radix: number): number {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  }
  const kind = take(RADIX.variant);
  const variant: LinkedGame['variant'] | undefined = kind === SCORED_PUZZLE ? 'puzzle' : VARIANTS[kind];
  const [cells, dealNumber, day, elapsedMs] = [RADIX.cells, RADIX.dealNumber, RADIX.day, RADIX.elapsedMs].map(
    take,
  );
  const scored = kind === SCORED_PUZZLE && { score: { hints: take(RADIX.score), tries: take(RADIX.score) } };
  const moves: string[] = [];
  while (rest > 1n) {
    const move = SOURCES[take(SOURCES.length)] + TARGETS[take(TARGETS.length)];
    moves.push(move.endsWith('v') ? move + take(RADIX.count).toString(16) : move);
  }
  if (!variant || rest !== 1n) return 'linkDamaged';
  return { variant, cells, dealNumber, day: day ? day - 1 : null, elapsedMs, ...scored, moves };
}
