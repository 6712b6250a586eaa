// A whole game without a page: a hand-wound clock, storage in memory and the real solver.
import { HostedGame } from '../../src/host/api/host.ts';
import { EventQueue } from '../../src/game/events.ts';
import { isAvailable } from '../../src/game/gate.ts';
import { boardText, dealSearches, links } from '../../src/game/dealing-jobs.ts';
import { puzzleMaker } from '../../src/game/puzzle-maker.ts';
import { features } from '../../src/game/features.ts';
import { bulk } from '../../src/storage/stored-library.ts';
import { positionOf } from '../../src/engine/game.ts';
import { currentNotice } from '../../src/game/notices.ts';
import { en } from '../../scripts/english.js';
import { Words } from '../../src/i18n/words.ts';
import { solve } from '../../src/engine/solver/search.ts';
import { StoredLibrary } from '../../src/storage/stored-library.ts';
import { MemoryStore } from '../../src/storage/key-value-store.ts';

// Loaded now, since a test waits only for promises, and loading code takes longer.
const parts = await Promise.all(features.map(({ module }) => module.load()));
const later = parts.flatMap(({ loadsLater = [] }) => loadsLater);
await Promise.all([
  ...[boardText, dealSearches, puzzleMaker, links, bulk, ...later].map((part) => part.load()),
]);

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const PAGE = 'https://paper.example/cards';

export const words = new Words('en', en);

/** Lets every promise that is under way finish. */
export const idle = () => new Promise(setImmediate);

/** The number of moves in each saved game, in order. */
export const lengths = async (game) =>
  (await game.saved()).map(({ moves }) => moves.length).sort((a, b) => a - b);

function fakeClock(start) {
  let steady = 0;
  let offset = Date.parse(start);
  const timers = new Set();
  return {
    timers,
    now: () => steady + offset,
    steady: () => steady,
    after(ms, callback) {
      const timer = { at: steady + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Jumps ahead, as a device that slept does, and runs the timers that are then due. */
    async pass(ms) {
      steady += ms;
      for (const timer of [...timers].filter(({ at }) => at <= steady))
        if (timers.delete(timer)) timer.callback();
      await idle();
    },
    /** Sets the date, as its owner can. */
    setTo: (instant) => void (offset = Date.parse(instant) - steady),
  };
}

let devices = 0;

/** One device: its clock and its storage, shared by every game opened on it. Each game is a tab of its own. */
export function createDevice(start = '2026-03-10T12:00Z') {
  const databases = new Map();
  let seed = 1 + 7919 * devices++;
  const database = (key) => {
    if (!databases.has(key)) databases.set(key, { store: new MemoryStore(), watchers: new Set() });
    return databases.get(key);
  };
  const device = {
    clock: fakeClock(start),
    databases,
    /** Set to make writes fail, as on a full disk. */
    full: false,
    /** A programming error fails the test. */
    reportError(error) {
      throw error;
    },
    random: () => (seed = (seed * 48271) % 2147483647) / 2147483647,
    // The long efforts would slow every test, and few depend on how short their lines are.
    solve: async (position, effort, options) =>
      solve(position, { ...options, effort: effort === 'short' ? effort : 'quick' }),
    openStore(key) {
      const { store, watchers } = database(key);
      const own = new Set();
      return {
        read: async (prefixes) => structuredClone(await store.read(prefixes)),
        async update(prefixes, change) {
          await store.update(prefixes, (found) => {
            const changes = structuredClone(change(structuredClone(found)));
            if (device.full) throw new Error('Quota exceeded');
            return changes;
          });
          for (const watcher of watchers) if (!own.has(watcher)) watcher();
        },
        watch(listener) {
          own.add(listener);
          watchers.add(listener);
          return () => watchers.delete(listener);
        },
      };
    },
    entries: async (key = '') => Object.fromEntries(await database(key).store.read([''])),
    write: (entries) => database('').store.update([], () => new Map(Object.entries(entries))),
    open: (inputs, ports) => openGame({ ...device, ...ports }, inputs),
  };
  return device;
}

/** Opens a game whose storage says nothing for over three seconds, nor after that until `answer` is called. */
export async function openWithSilentStorage(device, inputs) {
  let answer;
  const silence = new Promise((resolve) => (answer = resolve));
  const openStore = (key) => {
    const store = device.openStore(key);
    const late =
      (name) =>
      (...request) =>
        silence.then(() => store[name](...request));
    return { ...store, read: late('read'), update: late('update') };
  };
  const opening = device.open(inputs, { openStore });
  for (let tick = 0; tick <= 12; tick++) await idle().then(() => device.clock.pass(250));
  return { game: await opening, answer };
}

async function openGame(device, { storageKey = '', onConnect, ...inputs } = {}) {
  const libraries = new Map();
  const openLibrary = (key, kind = 'game') => {
    if (key === 'none') return new StoredLibrary(new MemoryStore(), device, kind);
    if (!libraries.has(key)) libraries.set(key, new StoredLibrary(device.openStore(key), device));
    return libraries.get(key).ofKind(kind);
  };
  const events = [];
  const signals = [];
  const host = new HostedGame(
    { ...device, openLibrary },
    {
      events: new EventQueue(),
      say: (messages) => messages.map((message) => words.tell(message)).join(' '),
      fire(type, detail) {
        if (type === 'action') return game.onAction?.(detail) !== false;
        if (type === 'share') return !game.shared.push(detail.text);
        (detail ? events : signals).push({ type, ...detail });
        game.onEvent?.(type, detail ?? {});
        return true;
      },
      whenListening: device.whenListening ?? ((callback) => callback()),
      address:
        device.address ?? (() => `${PAGE}${device.link === undefined ? '' : `#freecell=${device.link}`}`),
      base: () => PAGE,
    },
  );
  const { runner, requests } = host;
  const game = {
    host,
    runner,
    requests,
    shared: [],
    downloads: [],
    /** Presses Save to a file, in a browser that keeps the file in `downloads`. */
    saveFile: () =>
      game.run({
        type: 'saveFile',
        downloads: {
          downloadJson: (name, text) => game.downloads.push({ name, text }) > 0,
          persistStorage: () => signals.push({ type: 'persist' }),
        },
      }),
    /** As the host would, past the gate. `dispatch` is the player's way, and `onAction` may return false to hold it back. */
    send: runner.send,
    dispatch: runner.dispatch,
    move: (notation) => runner.send({ type: 'move', notation }),
    hint: () => host.hint(),
    newGame: (number) => requests.newGame(number),
    setPresent: (present) => runner.send({ type: 'setPresent', present }),
    changeSettings: (change) => runner.send({ type: 'changeSettings', change }),
    get snapshot() {
      return runner.snapshot;
    },
    get library() {
      return runner.storage.library;
    },
    /** The events that have a detail. */
    events,
    get state() {
      return host.state;
    },
    get stats() {
      return host.stats;
    },
    get notice() {
      const notice = currentNotice(runner.snapshot);
      return notice && [...notice.messages.map(({ key }) => key), ...notice.offers].join(' ');
    },
    count: (type) => [...events, ...signals].filter((event) => event.type === type).length,
    /** Every saved game, as exported. */
    saved: async () => JSON.parse(await host.exportData()).games,
    play(moves) {
      for (const move of moves.split?.(' ') ?? moves)
        if (!game.move(move)) throw new Error(`${move} was refused`);
    },
    winningLine: () => solve(positionOf(runner.snapshot.game), { effort: 'quick' }).moves,
    /** Makes the first moves of a win. */
    begin: (count = 1) => game.play(game.winningLine().slice(0, count)),
    async win() {
      game.play(game.winningLine());
      await idle();
    },
    /** As a player's button would. Resolves with whether they have it. */
    async run(intent) {
      const isTheirs = isAvailable(runner.snapshot, intent);
      runner.dispatch(intent);
      await idle();
      return isTheirs;
    },
    async request(next) {
      requests.setInputs(next);
      await idle();
    },
    close() {
      game.setPresent(false);
      requests.setConnected(false);
    },
  };
  requests.setStorageKey(storageKey);
  requests.setInputs(inputs);
  game.setPresent(true);
  requests.setConnected(true);
  onConnect?.(game);
  await requests.ready;
  await idle();
  return game;
}
