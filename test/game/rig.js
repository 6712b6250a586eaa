// A whole game without a page: a hand-wound clock, storage in memory and the real solver.
import { Coach } from '../../src/game/coach/coach.ts';
import { Dealer } from '../../src/game/deals/dealer.ts';
import { EventQueue } from '../../src/game/event-queue.ts';
import { FallbackShelf } from '../../src/game/fallback-shelf.ts';
import { positionOf } from '../../src/game/game.ts';
import { HostRequests } from '../../src/api/host-requests.ts';
import { reportState, reportStats } from '../../src/api/report.ts';
import { dayAt } from '../../src/game/deals/day.ts';
import { currentNotice, statusOf } from '../../src/game/snapshot.ts';
import { Store } from '../../src/game/store.ts';
import { solve } from '../../src/solver/search.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Lets every promise that is under way finish. */
export const idle = () => new Promise(setImmediate);

function fakeClock(start) {
  let time = Date.parse(start);
  const timers = new Set();
  return {
    timers,
    now: () => time,
    steady: () => time,
    after(ms, callback) {
      const timer = { at: time + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Jumps ahead, as a device that slept does, and runs the timers that are then due. */
    async pass(ms) {
      time += ms;
      for (const timer of [...timers].filter(({ at }) => at <= time))
        if (timers.delete(timer)) timer.callback();
      await idle();
    },
  };
}

/** One device: its clock and its storage, shared by every game opened on it. */
export function createDevice(start = '2026-03-10T12:00Z') {
  const databases = new Map();
  let seed = 1;
  const database = (key) => {
    if (!databases.has(key)) databases.set(key, { shelf: new FallbackShelf(), watchers: new Set() });
    return databases.get(key);
  };
  const device = {
    clock: fakeClock(start),
    databases,
    /** Set to make writes fail, as on a full disk. */
    full: false,
    isAnswering: () => false,
    random: () => (seed = (seed * 48271) % 2147483647) / 2147483647,
    // `best` takes long, and no test here depends on how short its lines are.
    solve: async (position, effort) => solve(position, { effort: effort === 'best' ? 'quick' : effort }),
    openShelf(key) {
      const { shelf, watchers } = database(key);
      let own;
      return {
        async update(prefixes, change) {
          let changes;
          await shelf.update(prefixes, (found) => {
            changes = structuredClone(change(structuredClone(found)));
            if (device.full && changes.size) throw new Error('Quota exceeded');
            return changes;
          });
          for (const watcher of watchers) if (watcher !== own && changes.size) watcher([...changes.keys()]);
        },
        watch(listener) {
          watchers.add((own = listener));
          return () => watchers.delete(listener);
        },
      };
    },
    async entries(key = '') {
      let entries;
      await database(key).shelf.update([''], (found) => ((entries = found), new Map()));
      return Object.fromEntries(entries);
    },
    write: (entries) => database('').shelf.update([], () => new Map(Object.entries(entries))),
    open: (inputs, ports) => openGame({ ...device, ...ports }, inputs),
  };
  return device;
}

async function openGame(ports, { storageKey = '', ...inputs } = {}) {
  const events = [];
  const queue = new EventQueue();
  const emit = (type, detail) =>
    queue.send(() => {
      events.push({ type, ...detail });
      game.onEvent?.(type, detail);
    });
  const store = new Store(ports, { events: queue, emit, refuse: (input) => emit('invalid-input', input) });
  const dealer = new Dealer(store);
  const requests = new HostRequests(store, dealer);
  const game = {
    store,
    dealer,
    requests,
    events,
    coach: new Coach(store),
    get state() {
      return reportState(statusOf(store.snapshot), store.snapshot.game, store.elapsedMs);
    },
    get stats() {
      return reportStats(store.snapshot.records, dayAt(ports.clock.now()));
    },
    get notice() {
      const notice = currentNotice(store.snapshot);
      return notice && [...notice.messages.map(({ key }) => key), ...(notice.offers ?? [])].join(' ');
    },
    count: (type) => events.filter((event) => event.type === type).length,
    play(moves) {
      for (const move of moves.split?.(' ') ?? moves)
        if (!store.move(move)) throw new Error(`${move} was refused`);
    },
    winningLine: () => solve(positionOf(store.snapshot.game), { effort: 'quick' }).moves,
    /** Makes the first move of a win. */
    begin: () => game.play(game.winningLine().slice(0, 1)),
    async win() {
      game.play(game.winningLine());
      await idle();
    },
    async request(next) {
      requests.setInputs(next);
      await idle();
    },
    close() {
      store.setPresent(false);
      requests.setConnected(false);
    },
  };
  requests.setStorageKey(storageKey);
  requests.setInputs(inputs);
  store.setPresent(true);
  requests.setConnected(true);
  await requests.ready;
  await idle();
  return game;
}
