import { deal } from '../../rules/deal.js';
import { rulesKey, STANDARD } from '../../rules/rules.js';
import { type Choice, readChoice } from '../../rules/text/choice.js';
import { dateOf, FRESH_FACTS, type Game, type Origin, randomId, slotFor, slotOf } from '../game.js';
import { answerLater, type Inquiry } from '../solver-task.js';
import type { Store } from '../store.js';
import { chooseDaily, chooseWinnable, randomDeal } from '../../deals/choose.js';
import { type Day, formatDay } from '../../deals/day.js';
import type { Request } from './request.js';
import { gameToResume, inheritance, latestGame, openGames } from './resume.js';

const keyOf = ({ rules, level }: Choice): string => rulesKey(rules) + level;

/** Any deal of plain FreeCell will do for a new game. Under other rules too many are lost, or of another level. */
export const needsSearch = (choice: Choice): boolean =>
  keyOf(choice) !== keyOf({ rules: STANDARD, level: null });

export const dailySlot = (day: Day, { rules, level }: Choice): string =>
  slotFor(rules, { date: dateOf({ day }), level });

export const numbered = (dealNumber: number, { rules }: Choice, more?: Partial<Origin>): Origin => ({
  dealNumber,
  day: null,
  level: null,
  scheduled: false,
  start: deal(dealNumber, rules),
  ...more,
});

/** Finds the game that a request means, in the library or by dealing it. Gives nothing once its signal aborts. */
export class Finder {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async find(
    { choice, start, dealNumber, day, today }: Request,
    signal: AbortSignal,
  ): Promise<Game | undefined> {
    if (today || day !== undefined) return this.#daily(day ?? this.#store.today, choice!, signal);
    if (start)
      return this.#resumeOrDeal({ dealNumber: null, day: null, level: null, scheduled: false, start });
    if (dealNumber) return this.#resumeOrDeal(numbered(dealNumber, choice!));

    const store = this.#store;
    await store.library.load();
    const remembered = readChoice(store.library.settings);
    return (
      latestGame(store.library.recent, store.today, choice)?.restore() ??
      this.random(choice ?? ('rules' in remembered ? remembered : store.snapshot.house.choice), signal)
    );
  }

  async random(choice: Choice, signal: AbortSignal): Promise<Game | undefined> {
    const { random } = this.#store.ports;
    const number = needsSearch(choice)
      ? await this.#search(chooseWinnable(random, choice), signal)
      : randomDeal(random);
    return number ? this.fresh(numbered(number, choice, { level: choice.level })) : undefined;
  }

  /** A game with no moves. `after` is the one that it is a restart of. */
  fresh({ dealNumber, day, level, scheduled, start }: Origin, after?: Game): Game {
    const { library, ports, today } = this.#store;
    const origin = { dealNumber, day, level, scheduled, start };
    const earlier = openGames(library.gamesOf(slotOf(origin)), today).filter(
      (game) => game.dealNumber === dealNumber,
    );
    return {
      ...origin,
      ...FRESH_FACTS,
      ...inheritance(after ? [after, ...earlier] : earlier),
      id: randomId(ports.random) + randomId(ports.random).slice(-4),
      dealtStamp: library.nextStamp(),
      steps: [],
      moveCount: 0,
    };
  }

  async #resumeOrDeal(origin: Origin): Promise<Game> {
    const store = this.#store;
    await store.library.load(slotOf(origin));
    return gameToResume(store.library.gamesOf(slotOf(origin)), store.today) ?? this.fresh(origin);
  }

  async #daily(day: Day, choice: Choice, signal: AbortSignal): Promise<Game | undefined> {
    const store = this.#store;
    const slot = dailySlot(day, choice);
    const [planned] = await Promise.all([this.#scheduled(day, choice, signal), store.library.load(slot)]);
    const games = store.library
      .gamesOf(slot)
      .filter((game) => (planned ? game.dealNumber === planned : !game.scheduled));
    const resumed = gameToResume(games, store.today);
    if (resumed) return resumed;
    const number = planned ?? (await this.#search(chooseDaily(day, choice), signal));
    return number
      ? this.fresh(numbered(number, choice, { day, level: choice.level, scheduled: !!planned }))
      : undefined;
  }

  /** The host's deal for the day, unless it is proved lost. */
  async #scheduled(day: Day, choice: Choice, signal: AbortSignal): Promise<number | undefined> {
    const { snapshot, ports, emit } = this.#store;
    const number = snapshot.house.schedule.get(day);
    if (!number || keyOf(choice) !== keyOf(snapshot.house.choice)) return;
    const verdict = await ports.solve(deal(number, choice.rules), 'quick', { signal });
    if (verdict?.status !== 'unsolvable') return number;
    const text = `${formatDay(day)}:${number}`;
    emit({
      type: 'invalid-input',
      input: { attribute: 'schedule', value: text, problems: [{ key: 'scheduledDealLost', text }] },
    });
  }

  #search(inquiry: Inquiry<number>, signal: AbortSignal): Promise<number | undefined> {
    if (!signal.aborted) this.#store.setDealing(true, true);
    return answerLater(inquiry, this.#store.ports.solve, { signal });
  }
}
