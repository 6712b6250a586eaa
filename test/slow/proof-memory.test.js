import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, solve } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { gameTag } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';

const chromium = useChromium();

test('the worker of a large proof ends with it, and a new one answers the next hint', async () => {
  const { page, player } = await chromium.open({ body: gameTag('deal-number="3"') });
  await player.dealt();
  await player.play(solve(deal(3), { effort: 'best' }).moves);
  await eventually(async () => assert.match(await player.text('.notice'), /Perfect/));
  await until(() => !page.workers().length);
  await player.call('newGame', 617);
  await player.takeHint();
});
