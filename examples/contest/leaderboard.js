// Checks entries and ranks them. Nothing that a page sends is taken on trust.
import { dailyDeal, deal, MoveError, replay, solve } from 'freecell-game/engine';
import { isOpen, LONGEST_NAME, PICKS } from './rules.js';

const MOST_ENTRIES = 10_000;

/** An error whose message is for the reader. */
export class Refusal extends Error {}

/** The cards that the game deals for a day: like the game, this passes over a pick that is proved lost. */
function startOf(date) {
  const pick = PICKS.has(date) && deal(PICKS.get(date));
  return pick && solve(pick, { effort: 'quick' }).status !== 'unsolvable' ? pick : deal(dailyDeal(date));
}

/** What a name looks like. Two names that differ only in case, or in characters that do not show, are one. */
const lookOf = (name) =>
  name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}\s\u2800]/gu, '')
    .toLowerCase();

function readName(text) {
  const name = typeof text === 'string' ? text.normalize().replace(/\s+/g, ' ').trim() : '';
  if (!/[\p{L}\p{N}]/u.test(lookOf(name)) || name.length > LONGEST_NAME) {
    throw new Refusal(`Give a name of 1 to ${LONGEST_NAME} letters.`);
  }
  return name;
}

function countWin(date, moves) {
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== 'string')) {
    throw new Refusal('An entry needs its list of moves.');
  }
  try {
    const { won, moveCount } = replay(startOf(date), moves);
    if (!won) throw new Refusal('These moves do not win.');
    return moveCount;
  } catch (error) {
    throw error instanceof MoveError ? new Refusal(error.message) : error;
  }
}

/** Kept in memory: a real one would use a database. */
export class Leaderboard {
  /** For each date, its entries from best to worst. */
  #days = new Map();

  top(date) {
    return (this.#days.get(date) ?? []).slice(0, 5).map(({ name, moveCount }) => ({ name, moveCount }));
  }

  /** A reader has one place a day, whatever names they give. Returns that of their best entry,
   * with `isEarlier` if that is not this one. Throws a Refusal. */
  enter(reader, { name: typed, date, moves }) {
    const name = readName(typed);
    if (!isOpen(date)) throw new Refusal('Entries for that day are not open.');
    const entry = { name, look: lookOf(name), reader, moveCount: countWin(date, moves) };

    const entries = this.#days.get(date) ?? [];
    const earlier = entries.find((other) => other.reader === reader);
    if (earlier && earlier.moveCount <= entry.moveCount) {
      return {
        name: earlier.name,
        moveCount: earlier.moveCount,
        place: entries.indexOf(earlier) + 1,
        isEarlier: true,
      };
    }
    if (entries.some((other) => other !== earlier && other.look === entry.look)) {
      throw new Refusal('That name is taken. Please give another.');
    }

    // The sort is stable, so a tie goes to the earlier entry.
    const ranked = [...entries.filter((other) => other !== earlier), entry].sort(
      (a, b) => a.moveCount - b.moveCount,
    );
    this.#days.set(date, ranked.slice(0, MOST_ENTRIES));
    return { name, moveCount: entry.moveCount, place: ranked.indexOf(entry) + 1 };
  }
}
