import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { dist } from '../../scripts/paths.js';
import { staticFiles } from '../../scripts/static-files.js';
import { deal, replay } from '../../src/engine.ts';
import { useChromium } from './support/chromium.js';
import { boardAfter, winningLine } from './support/lines.js';
import { serve } from './support/site.js';
import { eventually } from './support/until.js';

const chromium = useChromium({ motion: false });
const server = await serve(staticFiles({ '/': join(dist, 'site') }));
after(() => server.close());

/** From the foundations' line of the board's text. */
const cardsHome = (board) =>
  board.match(/(?<=[HCDS]-)\w/g).reduce((sum, rank) => sum + '0A23456789TJQK'.indexOf(rank), 0);

test('a shared win opens for a friend, who races it, compares the two, and passes on a link of their own', async () => {
  const line = winningLine(617);
  const sender = await chromium.openTab(`${server.origin}/?deal=617`);
  await sender.player.dealt();
  await sender.player.play(line);
  const link = await sender.player.sharedAddress();
  const { elapsedMs } = await sender.player.state();
  await sender.page.close();

  const { page, player } = await chromium.openTab(link);
  assert.deepEqual((await player.dealt()).challenge, { moveCount: line.length, elapsedMs });
  await player.shows(boardAfter(617));
  assert.match(await player.text('.challenge'), new RegExp(`^To beat: ${line.length} moves`));

  // Two moves wasted: a card goes to another cell and back.
  const parked = line.findIndex((move) => /^\da$/.test(move)) + 1;
  const own = line.toSpliced(parked, 0, 'ad', 'da');
  assert.ok(replay(deal(617), own).won);
  await player.play(own.slice(0, 30));
  const counts = [own, line].map((moves) => cardsHome(boardAfter(617, moves.slice(0, 30))));
  const race = await player.run((game) => game.shadowRoot.querySelector('.race').ariaLabel);
  assert.deepEqual(race.match(/\d+/g).map(Number), counts);

  await player.play(own.slice(30));
  await eventually(async () => assert.match(await player.text('.challenge-verdict'), /took 2 moves fewer/));
  await player.press('Compare games');
  await page.keyboard.press('End');
  await eventually(async () =>
    assert.match(
      await player.text('freecell-comparison'),
      new RegExp(
        `You After ${own.length} moves · 52 cards home.*Your friend After ${line.length} moves`,
        's',
      ),
    ),
  );
  await page.keyboard.press('Escape');
  const reply = await player.sharedAddress();
  assert.match(reply, /#freecell=1\w+$/);
  assert.notEqual(new URL(reply).hash, new URL(link).hash);
  assert.equal(new URL(page.url()).hash, new URL(link).hash);

  await page.reload();
  await eventually(async () => assert.match(await player.text('.challenge-verdict'), /took 2 moves fewer/));
  await player.box('button', 'Compare games');
  await player.press('Rematch');
  await player.shows(boardAfter(617));
  assert.match(await player.text('.challenge'), /^To beat/);
});

test('a link that is cut short gets a message and the usual game, and is never passed on', async () => {
  const { player } = await chromium.openTab(`${server.origin}/?deal=1#freecell=1jz3JcqXPB0NCuHwDPO8`);
  assert.equal((await player.dealt()).dealNumber, 1);
  assert.match(await player.message(), /cut short/);
  await player.run((game) => (game.links = false));
  await player.play(winningLine(1));
  assert.equal(await player.sharedAddress(), `${server.origin}/`);
});
