import { isStandard } from '../../rules/rules.js';
import type { Step } from '../../rules/step.js';
import type { Choice } from '../../rules/text/choice.js';
import type { DealReason } from '../events.js';
import {
  choiceOf,
  type Game,
  isFinished,
  isStarted,
  isUnderWay,
  movedAt,
  randomId,
  slotOf,
} from '../game.js';
import { type BadInput, isBadInput, type Message, notice } from '../message.js';
import type { SavedGame } from '../library.js';
import type { Store } from '../store.js';
import { randomDeal } from '../../deals/choose.js';
import type { Day } from '../../deals/day.js';
import { Finder, needsSearch, numbered } from './finder.js';
import { leaveFor, strandedGame } from './handover.js';
import { everyMinuteOfADaily } from './minutes.js';
import { type Request, requestDeal } from './request.js';
import { gameToResume } from './resume.js';

function describeDeal({ dealNumber, day }: Game): Message {
  if (day !== null) return { key: 'dealtDaily' };
  return dealNumber ? { key: 'dealtNumber', number: String(dealNumber) } : { key: 'dealtPuzzle' };
}

/** Chooses which game is on the table. The latest request always wins. */
export class Dealer {
  readonly #store: Store;
  readonly #finder: Finder;
  #pending = new AbortController();
  /** What the host or the player last asked for. Its level outlasts a numbered deal, which has none. */
  #asked?: Choice;
  /** The daily on the table was asked for as "today's", not by its date. */
  #followsToday = false;

  constructor(store: Store) {
    this.#store = store;
    this.#finder = new Finder(store);
    everyMinuteOfADaily(store, () => this.#onMinute());
  }

  /** The kind of game that New deals. */
  get choice(): Choice {
    const { game, house } = this.#store.snapshot;
    if (!game) return this.#asked ?? house.choice;
    const { rules } = game.start;
    return { rules, level: game.level ?? (isStandard(rules) ? (this.#asked?.level ?? null) : null) };
  }

  /** The kind of daily that the calendar shows and opens. */
  get dailyChoice(): Choice {
    const { game, house } = this.#store.snapshot;
    return game && game.day !== null ? choiceOf(game) : house.choice;
  }

  /** Resumes the game saved for a request, or deals it. */
  async open(request: Request | BadInput, reason: DealReason): Promise<void> {
    const store = this.#store;
    const { signal } = this.#supersede();
    if (isBadInput(request))
      return store.events.batch(() => (store.setDealing(false), this.#refuse(request)));
    this.#asked = request.choice;
    store.setDealing(true);
    const { library } = store;
    const game = await this.#finder.find(request, signal);
    if (!game || signal.aborted) return;
    // The storage key changed meanwhile, and the new one may hold a game of this deal.
    if (library !== store.library) return this.open(request, reason);

    const asToday = !!request.today || (game.day !== null && request.day === undefined);
    if (!this.#isOnTable(game))
      return this.#put(game, reason === 'new' && isStarted(game) ? 'switch' : reason, asToday);
    this.#followsToday = asToday;
    store.setDealing(false);
  }

  /** The daily of a day, or of today. */
  openDaily(
    day?: Day,
    choice = day === undefined ? this.#store.snapshot.house.choice : this.dailyChoice,
  ): Promise<void> {
    const isToday = (day ?? this.#store.today) === this.#store.today;
    return this.open(isToday ? { choice, today: true } : { choice, day }, 'switch');
  }

  /** Starts afresh: the given deal, or a random one. Returns false for a bad number. */
  newGame(number?: unknown, choice = this.choice): boolean {
    const request = number === undefined || number === null ? undefined : requestDeal(number);
    if (request && isBadInput(request)) return (this.#refuse(request), false);
    this.#asked = choice;
    if (request || !needsSearch(choice)) {
      const dealNumber = request?.dealNumber ?? randomDeal(this.#store.ports.random);
      this.#put(this.#finder.fresh(numbered(dealNumber, choice)), 'new');
    } else {
      const { signal } = this.#supersede();
      void this.#finder
        .random(choice, signal)
        .then((game) => game && !signal.aborted && this.#put(game, 'new'));
    }
    return true;
  }

  /** Deals the same cards again: those on the table, or those of a saved game. */
  restart(game = this.#store.snapshot.game): void {
    if (!game || this.#store.snapshot.dealing) return;
    const isOnTable = game === this.#store.snapshot.game;
    const fresh = { ...this.#finder.fresh(game, game), chosen: game.chosen || !isOnTable };
    this.#put(fresh, 'restart', isOnTable ? this.#followsToday : this.#isLiveDaily(game));
  }

  /** A new game of the deal being studied, with these moves played. Being shown the way there counts as a hint. */
  playFrom(steps: readonly Step[]): void {
    const { snapshot, library, ports, today } = this.#store;
    const studied = snapshot.study?.game.id === snapshot.game!.id ? snapshot.game! : snapshot.study!.game;
    const fresh = this.#finder.fresh(studied, studied);
    // The winning move is the player's to make.
    const moveCount = steps.length - Number(isFinished({ ...fresh, steps, moveCount: steps.length }));
    const game = {
      ...fresh,
      steps,
      moveCount,
      hints: fresh.hints || 1,
      headStart: moveCount > 0,
      elapsedMs: moveCount && studied.elapsedMs,
    };
    const moment = {
      sitting: randomId(ports.random),
      stamp: library.nextStamp(),
      now: ports.clock.now(),
      today,
    };
    this.#put(moveCount ? movedAt(game, moment) : game, 'restart', this.#isLiveDaily(game));
  }

  /** Goes to a saved game: by default, the one just left. */
  resume(saved: SavedGame | undefined = this.#store.snapshot.left): void {
    const game = saved?.restore();
    if (game) this.#put(game, 'switch', this.#isLiveDaily(game), false);
    else if (saved) this.#store.tell(notice({ key: 'gameDamaged' }));
  }

  /** Replaces a game that is no longer the player's, as after it is erased, with whatever they have of its deal. */
  redeal(): void {
    const { snapshot, library, today } = this.#store;
    const gone = snapshot.game!;
    const others = library.gamesOf(slotOf(gone)).filter(({ id }) => id !== gone.id);
    // Deleting a game is no way to lose the count of its hints.
    const game = gameToResume(others, today) ?? this.#finder.fresh(gone, isFinished(gone) ? undefined : gone);
    this.#supersede();
    this.#store.replace(game, describeDeal(game));
  }

  /** After a change of storage: if that holds a game of the untouched deal on the table, takes or offers it. */
  recover(takeIt: boolean): void {
    const { snapshot, library, today } = this.#store;
    const { game, dealing } = snapshot;
    const saved = game && !dealing && !isStarted(game) && gameToResume(library.gamesOf(slotOf(game)), today);
    if (!saved || !isStarted(saved) || saved.dealNumber !== game.dealNumber) return;
    if (takeIt) this.#put(saved, 'request', this.#followsToday);
    else this.#store.offerWayBack(saved.id, notice(describeDeal(game), 'goBack'));
  }

  /** After an import: takes up the moves made elsewhere in the game on the table, or in its untouched deal. */
  catchUp(): void {
    const { snapshot, library } = this.#store;
    const { game, dealing } = snapshot;
    if (!game || dealing) return;
    if (!isStarted(game)) return game.chosen || game.playedStamp ? undefined : this.recover(true);
    const lines = library.gamesOf(slotOf(game)).filter(({ id }) => id === game.id);
    const later = lines.length === 1 && lines[0].playedStamp > game.playedStamp && lines[0].restore();
    if (later) this.#store.replace(later, describeDeal(later));
  }

  #supersede(): AbortController {
    this.#pending.abort();
    return (this.#pending = new AbortController());
  }

  /** Asking again for the deal on the table leaves it there, unless it is a numbered one that has been won. */
  #isOnTable(game: Game): boolean {
    const current = this.#store.snapshot.game;
    if (!current || slotOf(current) !== slotOf(game)) return false;
    if (current.dealNumber !== game.dealNumber) return isUnderWay(current);
    return isFinished(current) ? game.day !== null : isStarted(current) || !isStarted(game);
  }

  /** Today's daily, or yesterday's while it can still keep the streak. */
  #isLiveDaily({ day, onDay }: Game): boolean {
    return day === this.#store.today || (onDay && day === this.#store.today - 1);
  }

  #put(game: Game, reason: DealReason, asToday = false, offersWayBack = true): void {
    const store = this.#store;
    const isChosen = reason !== 'request' && reason !== 'midnight';
    const waiting = isChosen ? undefined : strandedGame(store, game, asToday);
    this.#supersede();
    this.#followsToday = asToday;
    store.events.batch(() => {
      const left = leaveFor(store, game);
      const previous = waiting?.id ?? left ?? game.previous;
      const message: Message = waiting?.day === game.day! - 1 ? { key: 'yesterdayOpen' } : describeDeal(game);
      const said =
        waiting || (isChosen && left && offersWayBack) ? notice(message, 'goBack') : notice(message);
      const mark = isChosen &&
        !isFinished(game) && {
          chosen: game.chosen || reason !== 'restart',
          playedStamp: store.library.nextStamp(),
        };
      store.put({ ...game, previous, ...mark }, reason, said, asToday && game.day! < store.today);
      void store.library.load(slotOf(game));
    });
  }

  #refuse(input: BadInput): void {
    this.#store.tell({ messages: input.problems });
    this.#store.emit({ type: 'invalid-input', input });
  }

  #onMinute(): void {
    const store = this.#store;
    const game = store.snapshot.game!;
    const isOutdated = this.#followsToday && game.day! < store.today;
    const givesWay = isOutdated && !store.snapshot.dealing && !isStarted(game) && !game.onDay;
    if (givesWay) void this.open({ choice: choiceOf(game), today: true }, 'midnight');
    else store.tick(isOutdated);
  }
}
