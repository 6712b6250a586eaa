// A whole game with the Orca screen reader, played by real keys and judged by what Orca says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unlessInstalled } from '../../scripts/programs.js';
import { Player } from '../browser/support/player.js';
import { gameTag, startSite } from '../browser/support/site.js';
import { eventually } from '../browser/support/until.js';
import { openWithOrca } from './support/orca.js';

const skip =
  unlessInstalled('orca', 'orca') ||
  unlessInstalled('xdotool', 'xdotool') ||
  unlessInstalled('xvfb-run', 'xvfb') ||
  unlessInstalled('dbus-run-session', 'dbus-daemon');

const CARD = /(ace|\d+|jack|queen|king) of (clubs|diamonds|hearts|spades)/g;

/** Each pile's name and the cards that it lists, in the order of the Right arrow, and which has the focus. */
function readPiles({ shadowRoot: root }) {
  const buttons = [...root.querySelectorAll('[data-pile]')];
  const piles = buttons.map((button) => ({
    name: button.firstElementChild.textContent,
    listing: root.getElementById(button.dataset.pile)?.textContent ?? '',
  }));
  return { piles, focused: buttons.indexOf(root.activeElement) };
}

/** A player who presses a key, and goes on only when Orca has answered. */
class Listener {
  /** All that Orca has said since the game began. */
  transcript = [];

  constructor(orca) {
    this.orca = orca;
    this.player = new Player(orca.page);
  }

  /** Does something, and resolves with the first utterance after it that matches. */
  async hear(act, expected) {
    this.transcript.push(...this.orca.news());
    const from = this.transcript.length;
    await act();
    return eventually(() => {
      this.transcript.push(...this.orca.news());
      const heard = this.transcript.slice(from);
      const match = heard.find((text) => expected.test(text));
      assert.ok(
        match,
        `Expected ${expected}, but the speech ends: ${this.transcript.slice(-12).join(' | ')}`,
      );
      return match;
    });
  }

  press(keys, expected) {
    return this.hear(() => this.orca.press(...keys), expected);
  }

  /** Saves the dozen presses of Tab that lead to a button of the toolbar. */
  focusOn(title) {
    const focus = (game, title) => game.shadowRoot.querySelector(`[title=${title}]`).focus();
    return this.hear(() => this.player.run(focus, title), new RegExp(`^${title} push button`));
  }

  /** Tabs on from the toolbar until Orca says that it has stopped browsing. */
  async enterTable() {
    await this.focusOn('Hint');
    while ((await this.press(['Tab'], /push button|^Focus mode/)) !== 'Focus mode');
  }

  /** Goes by the arrows to the first pile whose name or listing has this text. */
  async goTo(text) {
    const { piles, focused } = await this.player.run(readPiles);
    const target = piles.findIndex(({ name, listing }) => new RegExp(text).test(`${name} ${listing}`));
    const steps = (target - focused + piles.length) % piles.length;
    if (!steps) return;
    const keys =
      steps > piles.length / 2 ? Array(piles.length - steps).fill('Left') : Array(steps).fill('Right');
    await this.press(keys, new RegExp(`^${piles[target].name}`));
  }

  /** Asks for a hint, and makes the move that is spoken. Resolves with what Orca then says. */
  async followHint() {
    const move = /^Hint: (.*?\.)/.exec(await this.press(['h'], /^Hint: /))[1];
    const [card, onto] = move.toLowerCase().match(CARD);
    const made = new RegExp(`^${move}`);
    await this.goTo(card);
    if (move.endsWith('home.')) return this.press(['f'], made);
    if (move.endsWith('free cell.')) return this.press(['c'], made);
    const count = Number(/^(\d+) cards/.exec(move)?.[1] ?? 1);
    for (let picked = 0; picked < count; picked++) await this.press(['Return'], /^Picked up/);
    await this.goTo(onto ?? 'Cascade \\d, empty');
    return this.press(['Return'], made);
  }
}

test(
  'Orca plays a game: our keys work on the table, and each action is spoken once',
  { skip },
  async (context) => {
    const site = await startSite();
    context.after(() => site.close());
    const orca = await openWithOrca(site.addPage({ body: gameTag('deal-number="25904"') }));
    context.after(() => orca.close());
    const listener = new Listener(orca);
    const { player, transcript } = listener;
    await player.dealt();

    const timesSpoken = (text) => transcript.filter((each) => each === text).length;

    await listener.enterTable();
    // The same refusal is spoken each time.
    for (let tries = 0; tries < 3; tries++) await listener.press(['f'], /is empty/);
    await listener.press(['Down'], /^Cascade 1, buried card first/);
    const moved = await listener.press(['c'], /to a free cell\./);

    // Off the table Orca is browsing, and lets N through.
    await listener.focusOn('Hint');
    await listener.press(['n'], /^New push button/);

    // A dialog names itself, and the last move is not news when it closes.
    await listener.focusOn('More');
    await listener.press(['Return'], /^More(?! push button)/);
    await listener.press(['Escape'], /^More push button/);
    await listener.enterTable();
    await listener.press(['u'], /^Undone: /);
    assert.equal(timesSpoken(moved), 1);
    assert.equal(transcript.filter((text) => text.startsWith('Cascade 1, buried')).length, 1);

    // A finger that explores the screen finds a card's pile.
    const point = await player.run(({ shadowRoot }) => {
      const { x, y } = shadowRoot.querySelector('[data-card=AD]').getBoundingClientRect();
      return { x: Math.round(screenX + x + 10), y: Math.round(screenY + outerHeight - innerHeight + y + 10) };
    });
    assert.match(await orca.nameAt(point), /^Cascade 1, 7 cards/);

    transcript.length = 0;
    const moves = [];
    while (!moves.at(-1)?.includes('You won')) moves.push(await listener.followHint());
    const { status, moveCount, dealNumber } = await player.state();
    assert.deepEqual([status, moveCount, dealNumber], ['won', moves.length, 25904]);
    assert.deepEqual(
      transcript.filter((text) => moves.includes(text)),
      moves,
    );
    assert.equal(transcript.filter((text) => text.startsWith('Hint: ')).length, moves.length);
    assert.ok(timesSpoken('Browse mode') <= 1, 'Orca stays in focus mode until the result');
  },
);
