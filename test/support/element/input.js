// Real input: the browser itself makes these events, with hit testing, capture and default actions.
import { executeServerCommand } from '@web/test-runner-commands';
import { painted, rendered, until } from './page.js';
import { boxOf, card, cardsIn, control, dialog, pile, restOf } from './screen.js';

async function send(command, payload) {
  await executeServerCommand(command, payload);
  await rendered();
}

export const press = (...chords) => send('keys', { chords });
export const holdKey = (key, repeats) => send('holdKey', { key, repeats });

/** Replaces the text of a field, as a paste does. */
export async function fill(field, text) {
  field.focus();
  field.select();
  await send('insertText', { text });
}

export function centreOf(element) {
  const { x, y, width, height } = boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** A point on the visible strip of a card, where it rests, or on a pile's top card. Points pass through. */
export function pointAt(host, target) {
  if (typeof target !== 'string') return target;
  const onPile = target.includes('-') && pile(host, target);
  const name = onPile ? cardsIn(host, target).at(-1) : target;
  if (!name) return centreOf(onPile);
  const box = card(host, name);
  const corner = boxOf(box.offsetParent);
  const { x, y } = restOf(box);
  return { x: corner.x + x + box.offsetWidth / 2, y: corner.y + y + 5 };
}

const between = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

/** The browser routes a touch by what it last painted, and reports it done before the page has heard it. */
async function sendTouches(command, payload) {
  const heard = [];
  const listening = new AbortController();
  for (const type of ['pointermove', 'pointerup', 'pointercancel']) {
    addEventListener(type, (event) => heard.push(event), { capture: true, signal: listening.signal });
  }
  await painted();
  await send(command, payload);
  const last = payload.events.at(-1);
  const lifts = payload.events.filter(({ type }) => type === 'up' || type === 'cancel');
  await until(() => heard.filter(({ type }) => type !== 'pointermove').length >= lifts.length);
  if (last.type === 'move')
    await until(() => heard.some(({ x, y }) => Math.hypot(x - last.x, y - last.y) < 1));
  listening.abort();
  await rendered();
}

/** Targets are cards (`TD`), piles (`cell-1`) or points. */
function pointer(device) {
  const perform = (events, quickly) =>
    (device === 'touch' ? sendTouches : send)('pointer', { device, events, quickly });
  const taps = (point, count, options) =>
    Array.from({ length: count }, (_, index) =>
      ['down', 'up'].map((type) => ({ type, ...point, clickCount: index + 1, ...options })),
    ).flat();
  const carry = (from, to) => [
    { type: 'down', ...from },
    { type: 'move', ...between(from, to) },
    { type: 'move', ...to },
  ];
  return {
    perform,
    tap: (host, target, { times = 1, quickly, button } = {}) =>
      perform(taps(pointAt(host, target), times, { button }), quickly),

    drag(host, from, to) {
      const end = pointAt(host, to);
      return perform([...carry(pointAt(host, from), end), { type: 'up', ...end }]);
    },

    /** Drags without letting go, and returns a function that does. */
    async carry(host, from, to) {
      const end = pointAt(host, to);
      await perform(carry(pointAt(host, from), end));
      return (type = 'up') => perform([{ type, ...end }], true);
    },
  };
}

export const mouse = pointer('mouse');
export const touch = pointer('touch');
export const pen = pointer('pen');

/** Clicks a control with the real mouse, so one that is covered or off screen does not answer. */
export async function click(host, name, within) {
  const element = control(host, name, within);
  element.scrollIntoView({ block: 'nearest' });
  await mouse.tap(host, centreOf(element));
}

/** Focuses a control and presses Enter. */
export async function activate(host, name, within) {
  control(host, name, within).focus();
  await press('Enter');
}

export async function chooseFromMenu(game, name) {
  await click(game, 'More');
  await click(game, name);
}

export async function closeDialog(game) {
  await press('Escape');
  await until(() => !dialog(game));
}

export async function switchSetting(game, name) {
  await chooseFromMenu(game, 'Settings');
  await click(game, name);
  await closeDialog(game);
}

export async function pressOn(game, name, ...chords) {
  pile(game, name).focus();
  await press(...chords);
}
