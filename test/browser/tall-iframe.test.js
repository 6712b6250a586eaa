import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, useChromium } from './support/chromium.js';
import { Player } from './support/player.js';
import { gameTag } from './support/site.js';
import { until } from './support/until.js';

const chromium = useChromium();

for (const [name, style] of Object.entries({ 'at the top of': 'height: 600px', filling: 'height: 2900px' })) {
  test(`a game ${name} an iframe much taller than the screen opens its panels in sight`, async () => {
    const inner = (await chromium.newSite()).addPage({ body: gameTag(`deal-number="1" style="${style}"`) });
    const { page } = await chromium.open({
      head: '',
      body: `<iframe width="900" height="3000" src="${inner}"></iframe>`,
    });
    const player = new Player(page, { frame: await until(() => page.mainFrame().childFrames()[0]) });
    await player.dealt();
    for (const panel of ['More', 'How to play']) {
      await player.press(panel);
      await player.box('dialog[open] h2', panel);
      const { y, height } = await player.box('dialog[open]');
      assert.ok(y >= 0 && y + height <= DESKTOP.height, `${panel} is from ${y} to ${y + height}`);
      assert.equal(await page.evaluate(() => scrollY), 0);
      await page.keyboard.press('Escape');
    }
  });
}
