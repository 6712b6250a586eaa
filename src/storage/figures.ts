// The figures of one set of rules, and how they are added up. tally.ts feeds them the saved games.
import { parseDay } from '../engine/deals/day.js';
import { hasFields, isCount, isFlag, isText, listOf, orNull } from './fields.js';
import { dealKeyOfStored, leftStampsOf, type StoredGame } from './stored-game.js';
import { greatest, type LeftDaily, rowsOfWins, type Wins } from './streaks.js';

/** The counts and bests of some games under one set of rules. */
interface Counts {
  played: number;
  won: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
  /** Whether every win with that best had help. Null if no such win was kept. */
  bestTimeHelped: boolean | null;
  fewestMovesHelped: boolean | null;
}

export type Figures = Counts & Wins;

export const NO_FIGURES: Figures = {
  played: 0,
  won: 0,
  bestTimeMs: null,
  fewestMoves: null,
  bestTimeHelped: null,
  fewestMovesHelped: null,
  leftStamp: 0,
  bestWinStreak: 0,
  winStamps: [],
  leftDailies: [],
};

export const isFigures = hasFields<Figures>({
  played: isCount,
  won: isCount,
  bestTimeMs: orNull(isCount),
  fewestMoves: orNull(isCount),
  bestTimeHelped: orNull(isFlag),
  fewestMovesHelped: orNull(isFlag),
  leftStamp: isCount,
  bestWinStreak: isCount,
  winStamps: listOf(isCount),
  leftDailies: listOf(hasFields<LeftDaily>({ dealKey: isText, day: isCount, stamp: isCount })),
});

/** Figures while they are being added up. */
export class Sum {
  readonly figures: Figures;
  readonly winStamps: number[];
  readonly leftStamps: number[] = [];
  readonly leftDailies: LeftDaily[];
  /** The deal keys of the dailies that were won by the end of the next day. */
  readonly wonInTime = new Set<string>();
  /** Format 1 did not note which of the wins up to here were in a row. */
  unorderedUntil = 0;

  constructor(readonly base = NO_FIGURES) {
    this.figures = { ...base };
    this.winStamps = [...base.winStamps];
    this.leftDailies = [...base.leftDailies];
  }

  get #unwonDailies(): LeftDaily[] {
    return this.leftDailies.filter(({ dealKey }) => !this.wonInTime.has(dealKey));
  }

  /** Notes each time that the game was left for another deal. */
  addLeavings(game: StoredGame): void {
    this.leftStamps.push(...leftStampsOf(game));
    if (!game.graceStamp) return;
    const day = parseDay(game.date) ?? 0;
    this.leftDailies.push({ dealKey: dealKeyOfStored(game), day, stamp: game.graceStamp });
  }

  offerBests(timeMs: number | null, moves: number | null, helped: boolean | null): void {
    this.#offer('bestTimeMs', 'bestTimeHelped', timeMs, helped);
    this.#offer('fewestMoves', 'fewestMovesHelped', moves, helped);
  }

  /** The longest win streak up to a stamp. */
  longestUntil(stamp: number): number {
    const from = Math.max(this.base.leftStamp, this.unorderedUntil);
    const wins = this.winStamps.filter((each) => from < each && each <= stamp);
    const ends = this.leftStamps.concat(this.#unwonDailies.map((daily) => daily.stamp));
    return greatest(rowsOfWins(wins, ends), this.base.bestWinStreak);
  }

  finish(): Figures {
    const leftStamp = greatest(this.leftStamps, this.base.leftStamp);
    return {
      ...this.figures,
      leftStamp,
      bestWinStreak: this.longestUntil(leftStamp),
      winStamps: this.winStamps.filter((stamp) => stamp > leftStamp),
      leftDailies: this.#unwonDailies.filter(({ stamp }) => stamp > leftStamp),
    };
  }

  #offer(
    best: 'bestTimeMs' | 'fewestMoves',
    mark: 'bestTimeHelped' | 'fewestMovesHelped',
    value: number | null,
    helped: boolean | null,
  ): void {
    const { figures } = this;
    if (value === null || value > (figures[best] ?? Infinity)) return;
    if (value !== figures[best] || (helped !== null && figures[mark] !== false)) figures[mark] = helped;
    figures[best] = value;
  }
}
