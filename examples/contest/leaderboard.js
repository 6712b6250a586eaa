// Checks entries and ranks them. Of what a page sends, only the name is taken on trust.
import { dailyDeal, deal, replay, solve } from 'freecell-game/engine';
import { isOpen, LONGEST_NAME, PICKS } from './rules.js';

const MOST_ENTRIES = 10_000;

/** The cards that the game deals for a day: like the game, this passes over a pick that is proved lost. */
function startOf(date) {
  const pick = PICKS.has(date) && deal(PICKS.get(date));
  return pick && solve(pick, { effort: 'quick' }).status !== 'unsolvable' ? pick : deal(dailyDeal(date));
}

function readName(text) {
  const name = typeof text === 'string' ? text.normalize().replace(/\s+/g, ' ').trim() : '';
  if (!name || name.length > LONGEST_NAME) throw new Error(`Give a name of 1 to ${LONGEST_NAME} letters.`);
  return name;
}

/** Kept in memory: a real one would use a database, and the paper's own sign-in in place of a name. */
export class Leaderboard {
  /** For each date, its entries from best to worst. */
  #days = new Map();

  top(date) {
    return (this.#days.get(date) ?? []).slice(0, 5);
  }

  /** Returns the place of the name's best entry, or throws an error that is fit to show. */
  enter({ name: typed, date, moves }) {
    const name = readName(typed);
    if (!isOpen(date)) throw new Error('Entries for that day are not open.');
    const { won, moveCount } = replay(startOf(date), moves);
    if (!won) throw new Error('These moves do not win.');

    // The sort is stable, so a tie goes to the earlier entry.
    const ranked = [...(this.#days.get(date) ?? []), { name, moveCount }].sort(
      (a, b) => a.moveCount - b.moveCount,
    );
    const best = ranked.find((entry) => entry.name === name);
    const entries = ranked.filter((entry) => entry.name !== name || entry === best);
    this.#days.set(date, entries.slice(0, MOST_ENTRIES));
    return { ...best, place: entries.indexOf(best) + 1 };
  }
}
