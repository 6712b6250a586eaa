import { expect } from '@open-wc/testing';
import { addToPage, afterTest, rendered, until } from './page.js';
import { land } from './screen.js';

const EVENT_TYPES = ['move', 'win', 'deal', 'undo', 'invalid-input', 'solve', 'step'];

/** Attributes that turn the cards' motion back on. */
export const IN_MOTION = { style: '' };

/** So slow that whatever a test does next happens in mid-flight. */
export const SLOW = { style: '--freecell-move-duration: 60000s' };

export const freshStorageKey = () => crypto.randomUUID();

/** Unless the attributes say otherwise, nothing is stored and cards do not glide. */
export function place(tag, attributes = {}, parent = addToPage('')) {
  const element = document.createElement(tag);
  const defaults = { style: '--freecell-move-duration: 0s', 'storage-key': 'none' };
  for (const [name, value] of Object.entries({ ...defaults, ...attributes }))
    element.setAttribute(name, value);
  parent.append(element);
  return element;
}

export async function dealt(game) {
  await game.ready;
  await rendered();
  return game;
}

export const mountGame = (attributes = { 'deal-number': 1 }, parent) =>
  dealt(place('freecell-game', attributes, parent));

/** A game in slow motion whose deal has landed. */
export async function stillGame(attributes = { 'deal-number': 1 }) {
  const game = await mountGame({ ...SLOW, ...attributes });
  land(game);
  await rendered();
  return game;
}

export async function answered(solver) {
  await until(() => solver.status !== 'solving');
  await rendered();
  return solver;
}

export const mountSolver = (attributes, parent) => answered(place('freecell-solver', attributes, parent));

/** Takes the game off the page and mounts another like it, as a later visit would. */
export async function comeBack(game) {
  const attributes = Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
  game.remove();
  await rendered();
  return mountGame(attributes);
}

/** Par is found in the background. A test that compares two states waits for it, or it could come between them. */
export const parFound = (game) => until(() => game.state.par);

/** Searches take turns, so one more ends after those that are under way. */
export const earlierSearchesEnded = async () => (await mountGame({ 'deal-number': 2, hidden: '' })).hint();

/** Returns a list that fills with `{ type, ...detail }` for each event from now on. */
export function recordEvents(target, ...types) {
  const events = [];
  const listening = new AbortController();
  afterTest(() => listening.abort());
  for (const type of types.length ? types : EVENT_TYPES) {
    target.addEventListener(type, ({ detail }) => events.push({ type, ...detail }), {
      signal: listening.signal,
    });
  }
  return events;
}

export async function play(game, moves) {
  for (const move of moves.split(' ')) expect(game.move(move), `move ${move}`).to.equal(true);
  await rendered();
}

export async function winByHints(game) {
  while (game.state.status !== 'won') {
    const move = await game.hint();
    expect(game.move(move), `hint ${move}`).to.equal(true);
  }
  await rendered();
}

const lines = new Map();

/** The `move` details of a win, found by following the hints of another game. */
export async function winningLine(dealNumber) {
  if (!lines.has(dealNumber)) {
    const game = await mountGame({ 'deal-number': dealNumber, hidden: '' });
    const line = recordEvents(game, 'move');
    await winByHints(game);
    game.remove();
    lines.set(dealNumber, line);
  }
  return lines.get(dealNumber);
}

export const notationOf = (line) => line.map(({ notation }) => notation);

/** Wins a numbered deal without a hint. */
export async function win(game) {
  await play(game, notationOf(await winningLine(game.state.dealNumber)).join(' '));
}
