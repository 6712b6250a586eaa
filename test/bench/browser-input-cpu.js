// The main thread's CPU time for one input, read from a trace, so that a busy machine changes it little.
import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP } from '../browser/support/chromium.js';
import { winningLine } from '../browser/support/lines.js';
import { cardSelector, pileSelector } from '../browser/support/player.js';
import { handlingOf } from '../browser/support/screen.js';
import { gameTag } from '../browser/support/site.js';
import { ms, PHONE, ratioRow, withPage, withTab } from './browser-page.js';
import { percentile } from './statistics.js';

const DEAL = 1;
const MOVES = 14;
const AIM = 3;

/** Marks each release or key in the trace, and the first task after the frame that follows it. */
function markInputs() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => console.timeStamp('drawn');
  const mark = () => {
    console.timeStamp('input');
    requestAnimationFrame(() => port2.postMessage(0));
  };
  for (const type of ['pointerup', 'keydown']) addEventListener(type, mark, true);
}

/** The milliseconds of CPU between each pair of marks that `act` causes. */
async function cpuTimesOf(page, act) {
  await page.evaluate(markInputs);
  await page.tracing.start({ categories: ['-*', 'devtools.timeline'] });
  await act();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const marks = traceEvents.filter(({ name }) => name === 'TimeStamp').sort((a, b) => a.ts - b.ts);
  return marks.flatMap(({ args, tts }, index) =>
    args.data.message === 'drawn' && marks[index - 1].args.data.message === 'input'
      ? (tts - marks[index - 1].tts) / 1000
      : [],
  );
}

/** A hand pauses before it lets go and afterwards, so each input has a frame to itself. */
async function release(page) {
  await sleep(80);
  await page.mouse.up();
  await sleep(120);
}

async function tap(page, { x, y }) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await release(page);
}

const tapPlainButton = (browser, viewport) => {
  const body = '<button style="width:300px;height:300px" onclick="this.textContent++">0</button>';
  return withTab(browser, { viewport, page: () => ({ head: '', body }) }, (page) =>
    cpuTimesOf(page, async () => {
      for (let count = 0; count < MOVES; count++) await tap(page, { x: 50 + count, y: 50 });
    }),
  );
};

/** Each way to make a move. Only the input that completes the move is counted: the last of `inputs`. */
const WAYS = {
  drop: {
    inputs: 1,
    async move(page, player, { card, pile }) {
      await player.carry(card, pile);
      await release(page);
    },
  },
  tap: {
    inputs: 2,
    async move(page, player, { card, pile }) {
      for (const selector of [cardSelector(card), pileSelector(pile)])
        await tap(page, await player.grip(selector));
    },
  },
  key: {
    inputs: 1,
    async move(page, player, { card, pile }) {
      // A click with no pointer picks up the top card, and the part of its run that fits is put down.
      await player.run(
        (game, from, to) => {
          game.shadowRoot.querySelector(from).click();
          game.shadowRoot.querySelector(to).focus();
        },
        cardSelector(card),
        pileSelector(pile),
      );
      await sleep(120);
      await page.keyboard.press('Enter', { delay: 80 });
      await sleep(40);
    },
  },
};

function play(browser, viewport, { inputs, move }) {
  const content = () => ({ body: gameTag(`deal-number="${DEAL}"`) });
  return withPage(browser, { viewport, page: content }, async (page, player) => {
    const line = winningLine(DEAL).slice(0, MOVES);
    const times = await cpuTimesOf(page, async () => {
      for (const notation of line) {
        await player.shows();
        await move(page, player, handlingOf((await player.state()).board, notation));
      }
    });
    const { moves } = await player.state();
    if (moves.join() !== line.join() || times.length !== inputs * MOVES)
      throw new Error(`${times.length} inputs played ${moves.join(' ')}, not ${line.join(' ')}.`);
    return times.filter((_, index) => index % inputs === inputs - 1);
  });
}

/** The button is tapped before and after the games, so that a busy spell counts for both. */
export async function moveCost(browser) {
  const rows = [];
  for (const [name, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    const button = await tapPlainButton(browser, viewport);
    const medians = [];
    for (const [way, how] of Object.entries(WAYS))
      medians.push([way, percentile(await play(browser, viewport, how), 0.5)]);
    const plain = percentile([...button, ...(await tapPlainButton(browser, viewport))], 0.5);
    rows.push(
      [`CPU from an input to the end of the next frame, ${name}, median: a plain button`, ms(plain)],
      ...medians.map(([way, time]) => ratioRow(`a move by ${way}`, time, plain, AIM)),
    );
  }
  return rows;
}
