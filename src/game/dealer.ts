import { deal, LAST_COMMON_DEAL } from '../rules/deal.js';
import { dailyCandidates } from './deals/candidates.js';
import type { Day } from './deals/day.js';
import { freshGame, type Game, isFinished, isRecorded, isStarted, type Origin, slotOf } from './game.js';
import { type Message, notice } from './message.js';
import { type BadInput, isBadInput, type Request, requestDeal } from './request.js';
import type { Store } from './store.js';

const MINUTE_MS = 60_000;
const RECENT_MS = 60 * MINUTE_MS;

const numbered = (dealNumber: number, day: Day | null = null): Origin => ({
  dealNumber,
  day,
  start: deal(dealNumber),
});

function describeDeal({ dealNumber, day }: Game): Message {
  if (day !== null) return { key: 'dealtDaily' };
  return dealNumber ? { key: 'dealtNumber', number: String(dealNumber) } : { key: 'dealtPuzzle' };
}

/** Chooses which game is on the table. The latest request always wins. */
export class Dealer {
  readonly #store: Store;
  #ticket = 0;
  /** The daily on the table was asked for as "today's", not by its date. */
  #followsToday = false;
  #stopTimer?: () => void;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe((previous) => {
      const { present, game } = store.snapshot;
      if (present !== previous.present || game?.day !== previous.game?.day) this.#keepTime(0);
    });
  }

  /** Resumes the game saved for a request, or deals it. `chosen` means that the player asked, not the host. */
  async open(request: Request | BadInput, chosen: boolean, storageReady?: Promise<void>): Promise<void> {
    const store = this.#store;
    const ticket = ++this.#ticket;
    if (isBadInput(request)) return this.#refuse(request, { dealing: false });

    const day = request.today ? this.#store.today : request.day;
    const slot = Object.keys(request).length ? slotOf({ ...request, day }) : undefined;
    const current = store.snapshot.game;
    const asToday = !!request.today;
    if (current && slotOf(current) === slot && (day !== undefined || !isFinished(current))) {
      this.#followsToday = asToday;
      const said = chosen && asToday ? notice({ key: 'alreadyToday' }, 'calendar') : undefined;
      return store.update({ dealing: false, notice: said, announcement: said?.messages ?? [] });
    }

    store.update({ dealing: true });
    await storageReady;
    const [saved, latest] = await Promise.all([
      store.archive.find(slot, day),
      !current && slot ? store.archive.find() : undefined,
    ]);
    const game = this.#resumed(saved) ?? {
      ...this.#fresh(saved ?? (await this.#originOf(request, day))),
      onDay: !!saved?.onDay,
    };
    const isBusy = current && isStarted(current) && !isFinished(current);
    const yesterday =
      asToday && !isBusy && !isStarted(game) && (await store.archive.find(slotOf({ day: day! - 1 })));
    if (ticket !== this.#ticket) return;

    this.#put({ ...game, chosen: chosen || game.chosen }, chosen, asToday || (!slot && game.day !== null));
    if (store.snapshot.game!.id !== game.id) return;
    if (yesterday && yesterday.onDay) {
      // It can still be won for the streak, and the player may only have reloaded past midnight.
      store.tell(notice({ key: 'yesterdayOpen' }, 'goBack'), { left: yesterday });
    } else if (latest?.chosen && latest.id !== game.id && isStarted(latest)) {
      // The page names its deal, so a reload would otherwise strand the one that the player had gone on to.
      const wasInPlay = latest.savedAt > Math.max(saved?.savedAt ?? 0, store.ports.clock.now() - RECENT_MS);
      store.update({ left: latest, ...(wasInPlay && { notice: notice(describeDeal(game), 'goBack') }) });
    }
  }

  /** After a change of storage: if that holds a game for the untouched deal on the table, takes or offers it. */
  async recover(takeIt: boolean): Promise<void> {
    const store = this.#store;
    const { game } = store.snapshot;
    if (!game || isStarted(game)) return;
    const ticket = this.#ticket;
    const saved = this.#resumed(await store.archive.find(slotOf(game), game.day ?? undefined));
    if (!saved || ticket !== this.#ticket || store.snapshot.dealing) return;
    if (takeIt && !isStarted(store.snapshot.game!)) this.#put(saved, false, this.#followsToday);
    else store.tell(notice(describeDeal(game), 'goBack'), { left: saved });
  }

  /** Starts afresh: the given deal, or a random one. Returns false for a bad number. */
  newGame(number?: unknown): boolean {
    const request: Request | BadInput = number === undefined || number === null ? {} : requestDeal(number);
    if (isBadInput(request)) this.#refuse(request);
    else
      this.#put({ ...this.#fresh(numbered(request.dealNumber ?? this.#randomDeal())), chosen: true }, true);
    return !isBadInput(request);
  }

  restart(): void {
    const { game, dealing } = this.#store.snapshot;
    if (!game || dealing) return;
    // Restarting after midnight should not cost the streak that undoing every move would keep.
    const fresh = {
      ...this.#fresh(game),
      onDay: game.onDay,
      chosen: game.chosen,
      solverMoves: game.solverMoves,
    };
    this.#put(fresh, true, this.#followsToday);
  }

  goBack(): void {
    const { left } = this.#store.snapshot;
    if (left)
      this.#put(
        left,
        true,
        left.day === this.#store.today || (left.onDay && left.day === this.#store.today - 1),
        false,
      );
  }

  #put(game: Game, chosen: boolean, asToday = false, offerWayBack = chosen): void {
    const { timedGame: current, snapshot, today } = this.#store;
    const { left } = snapshot;
    this.#ticket++;
    this.#followsToday = asToday;
    // Two slips in a row must not bury the game that had moves in it.
    const keepLeft = left && left.id !== game.id && isStarted(left) && !(current && isStarted(current));
    const said = offerWayBack && current ? notice(describeDeal(game), 'goBack') : notice(describeDeal(game));
    this.#store.put(game, said, chosen, {
      left: keepLeft ? left : current,
      dailyOutdated: asToday && game.day! < today,
    });
  }

  /** The saved game, if it has moves. A preview of a daily is dropped once the day has come, so that the day can count. */
  #resumed(saved?: Game): Game | undefined {
    if (!saved || !isStarted(saved)) return;
    return saved.day !== null && saved.day <= this.#store.today && !isRecorded(saved) ? undefined : saved;
  }

  #refuse(input: BadInput, change?: { dealing: false }): void {
    this.#store.tell({ messages: input.problems }, change);
    this.#store.outlet.refuse(input);
  }

  #fresh(origin: Origin): Game {
    return freshGame(origin, this.#store.ports.random);
  }

  #randomDeal(): number {
    return 1 + Math.floor(this.#store.ports.random() * LAST_COMMON_DEAL);
  }

  async #originOf({ start, dealNumber }: Request, day?: Day): Promise<Origin> {
    if (start) return { dealNumber: null, day: null, start };
    if (day === undefined) return numbered(dealNumber ?? this.#randomDeal());
    for (const candidate of dailyCandidates(day)) {
      const verdict = await this.#store.ports.solve(deal(candidate), 'quick');
      if (verdict?.status !== 'unsolvable') return numbered(candidate, day);
    }
    throw new Error('Every candidate for the daily deal is unwinnable.');
  }

  /** Wakes each minute, not just at midnight: the countdown needs it, and a sleeping device delays timers. */
  #keepTime(delayMs: number): void {
    const store = this.#store;
    const { clock } = store.ports;
    this.#stopTimer?.();
    if (!store.snapshot.present || typeof store.snapshot.game?.day !== 'number') return;
    this.#stopTimer = clock.after(delayMs, () => {
      this.#keepTime(MINUTE_MS - (clock.now() % MINUTE_MS));
      const { game, dealing, dailyOutdated: wasOutdated } = store.snapshot;
      const dailyOutdated = this.#followsToday && game!.day! < this.#store.today;
      if (dailyOutdated && !dealing && !isStarted(game!) && !game!.onDay)
        void this.open({ today: true }, false);
      else if (dailyOutdated && !wasOutdated)
        store.tell(notice({ key: 'newDaily' }, 'daily'), { dailyOutdated });
      else store.update({ dailyOutdated });
    });
  }
}
