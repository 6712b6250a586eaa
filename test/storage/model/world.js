// A player with two tabs on one device, and beside them the model: a plain list of what they have played.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { parseBoard, solve } from '../../../src/engine.ts';
import { progressOf } from '../../../src/features/records/progress.ts';
import { honourOf } from '../../../src/features/result/summary.ts';
import { gameList } from '../../../src/game/game-list.ts';
import { rulesOf } from '../../../src/engine/rules/rules.ts';
import { createDevice, DAY, idle, SECOND } from '../../game/rig.js';
import { withMemory } from '../samples.js';
import { badgeOf, figuresOf, picturesOf } from './figures.js';

const dayOf = (time) => Math.floor((time - Date.UTC(2000, 0, 1)) / DAY);

/** Each tab has deals of its own, so that no game is taken two ways. They are short ones. */
export const DEALS = [
  [46, 18, 26],
  [28, 3, 13],
  [16, 2, 31],
];

/** By board: the rest of a win. */
const lines = new Map();

class Tab {
  /** The model's game for the one on the table, once a move of it has been seen. */
  current;
  /** The ids of the begun games that this tab has saved. Only the port shows which game is which. */
  savedIds = [];
  /** The figures at each `statechange` since the last check. */
  seen = [];
  /** The begun game that the untouched one on the table was dealt in place of, with the same cards. */
  #restartedId;

  constructor(world, game, deals) {
    Object.assign(this, { world, game, deals, library: game.library });
    const save = this.library.save.bind(this.library);
    this.library.save = (saved) => (saved.startedAt !== null && this.savedIds.push(saved.id), save(saved));
    game.onEvent = (type) => type === 'statechange' && this.seen.push(this.figures());
  }

  figures() {
    const { cells } = this.game.state;
    const records = this.library.stats(rulesOf('freecell', cells), this.world.today);
    return { cells, figures: { ...records, ...this.game.stats } };
  }

  /** Plays on towards a win, by default all the way, wasting a different number of moves and seconds each time. */
  async play(count = Infinity) {
    const { world, game } = this;
    const { status, board, cells, dealNumber, date } = game.state;
    if (status === 'won') return;
    if (!lines.has(board))
      lines.set(board, solve(parseBoard(board, { cells }), { effort: date ? 'quick' : 'short' }).moves);
    const moves = lines.get(board).slice(0, count);
    game.play(moves.slice(0, 1));
    this.#restartedId = undefined;
    const id = this.savedIds.at(-1);
    const day = date && dayOf(Date.parse(date));
    if (status === 'ready') world.beginDeal({ cells, dealNumber, day });
    // Restarting a daily does not lose having begun it on its day.
    const onDay = day === world.today || (day !== null && this.current?.day === day && this.current.onDay);
    const known = world.games.get(id) ?? { id, cells, dealNumber, day, onDay, wasReset: false, leftAt: [] };
    world.set((this.current = { ...known, movedAt: ++world.moment }));
    if (moves.length > 1) await world.device.clock.pass((1 + ((world.moment * 7) % 40)) * SECOND);
    game.play(moves.slice(1, 3));
    if (moves.length > 3) this.#waste((world.moment * 5) % 13);
    game.play(moves.slice(3));
    await idle();
    if (game.state.status === 'won') this.#noteWin();
    else if (!lines.has(game.state.board)) lines.set(game.state.board, lines.get(board).slice(count));
  }

  /** Moves a card to another free cell and back, if there is one to move. */
  #waste(times) {
    const from = [...'abc'].find((cell) => this.game.move(`${cell}d`));
    if (from)
      this.game.play([
        `d${from}`,
        ...Array(times)
          .fill([`${from}d`, `d${from}`])
          .flat(),
      ]);
  }

  #noteWin() {
    const { world, game } = this;
    const { moveCount, elapsedMs, hints, par } = game.state;
    const won = {
      ...this.current,
      win: { at: ++world.moment, day: world.today, moveCount, elapsedMs, hints, par },
    };
    const badge = badgeOf(won, [...world.games.values()]);
    assert.equal(honourOf(game.snapshot.result, game.snapshot), badge);
    world.badges.add(badge);
    world.set(won);
  }

  /** Opens Records, and gives what its pictures are drawn from. */
  async pictures() {
    const { game } = this;
    game.host.openPanel('records');
    await idle();
    const [games, onTable] = [gameList.get(game.snapshot), game.snapshot.game];
    await game.run('close');
    return progressOf(games, onTable.start.rules);
  }

  /** Goes to another game. A begun one that this takes off the table is left, until it comes back. */
  async change(act) {
    const { world, game } = this;
    const before = game.state;
    this.savedIds = [];
    await act();
    await idle();
    const { dealNumber, date, cells } = game.state;
    const isOtherDeal = dealNumber !== before.dealNumber || date !== before.date || cells !== before.cells;
    const begunId = { playing: this.savedIds[0], ready: this.#restartedId }[before.status];
    const left = world.games.get(begunId);
    this.#restartedId = isOtherDeal ? undefined : begunId;
    if (left && isOtherDeal) {
      const isForNextDaily = left.day !== null && date && dayOf(Date.parse(date)) === left.day + 1;
      world.set({ ...left, isLeft: true, isForNextDaily });
    }
    this.noteReturn();
  }

  noteReturn() {
    const onTable = this.world.games.get(this.game.snapshot.game.id);
    if (onTable?.isLeft) this.world.set({ ...onTable, isLeft: false });
  }

  deal(index) {
    return this.change(() => this.game.newGame(this.deals[index % this.deals.length]));
  }
}

export class World {
  tabs = [];
  /** The model: by id, every begun game that has not been erased. */
  games = new Map();
  /** Counts wins and leavings, to put them in order. */
  moment = 0;
  /** The badges that have been earned. */
  badges = new Set();
  /** The model at each step since the last check. */
  #steps = [];

  constructor(start) {
    this.device = createDevice(start);
    this.device.solve = withMemory(this.device.solve);
  }

  get today() {
    return dayOf(this.device.clock.now());
  }

  async openTab(index, inputs, deals = DEALS[index]) {
    this.tabs[index]?.game.close();
    await idle();
    const game = await this.device.open({ dealNumber: deals[0], ...inputs });
    const tab = (this.tabs[index] = new Tab(this, game, deals));
    tab.noteReturn();
    return tab;
  }

  /** The first move in a deal ends the win streak for each game of another deal that stands left. */
  beginDeal({ cells, dealNumber, day }) {
    const at = ++this.moment;
    for (const left of [...this.games.values()].filter(({ isLeft }) => isLeft)) {
      const isSameDeal = left.cells === cells && left.dealNumber === dealNumber && left.day === day;
      const isSpared =
        left.day !== null && (left.isForNextDaily || day === left.day + 1) && this.today <= left.day + 1;
      const end = isSpared ? { sparedAt: left.sparedAt ?? at } : { leftAt: [...left.leftAt, at] };
      this.set({ ...left, isLeft: false, ...(!isSameDeal && end) });
    }
  }

  /** Notes a state of the model that the tabs may show. */
  step(games = this.games) {
    this.games = games;
    this.#steps.push({ games: [...games.values()], today: this.today });
  }

  set(game) {
    this.step(this.games.set(game.id, game));
  }

  /** Each tab showed only states of the model, in their order, and now shows the last. */
  async check() {
    this.step();
    const expected = (step, cells) => (step[cells] ??= figuresOf(step.games, cells, step.today));
    for (const tab of this.tabs) {
      let index = 0;
      for (const { cells, figures } of tab.seen.splice(0)) {
        const from = index;
        while (this.#steps[index] && !isDeepStrictEqual(figures, expected(this.#steps[index], cells)))
          index++;
        if (!this.#steps[index]) assert.deepEqual(figures, expected(this.#steps[from], cells));
      }
      const { cells, figures } = tab.figures();
      assert.deepEqual(figures, expected(this.#steps.at(-1), cells));
    }
    this.#steps = this.#steps.slice(-1);
    const [tab] = this.tabs;
    assert.deepEqual(await tab.pictures(), picturesOf([...this.games.values()], tab.game.state.cells));
  }
}
