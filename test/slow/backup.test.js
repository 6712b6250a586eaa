import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist } from '../../scripts/paths.js';
import { staticFiles } from '../../scripts/static-files.js';
import { parseBoard, solve } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { Player } from '../browser/support/player.js';
import { serve } from '../browser/support/site.js';
import { hasRecords } from '../browser/support/storage.js';
import { eventually, until } from '../browser/support/until.js';
import { begun } from '../storage/samples.js';

const chromium = useChromium({ protocolTimeout: 0 });

/** Presses buttons of the panels with the mouse, scrolling to each as a player would. */
async function press(player, ...labels) {
  for (const label of labels) {
    await player.box('button', label);
    await player.run((game, label) => {
      const buttons = [...game.shadowRoot.querySelectorAll('button')];
      buttons.findLast((each) => each.textContent.trim() === label).scrollIntoView({ block: 'center' });
    }, label);
    await player.press(label);
  }
}

const says = (player, pattern) => eventually(async () => assert.match(await player.text('dialog'), pattern));

test('on the page of npm start, a daily is played, won, backed up, reset and restored with the mouse', async (context) => {
  const server = await serve(staticFiles({ '/': join(dist, 'site') }));
  const downloadPath = mkdtempSync(join(tmpdir(), 'freecell-backup-'));
  context.after(() => (server.close(), rmSync(downloadPath, { recursive: true })));
  const { page, player } = await chromium.openTab(`${server.origin}/`);
  await (
    await page.createCDPSession()
  ).send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
  const { board, date } = await player.dealt();
  await player.run((game) => game.scrollIntoView());
  for (const move of solve(parseBoard(board), { effort: 'short' }).moves) await player.drag(move);
  const won = { played: 1, won: 1, dailyStreak: 1 };
  await hasRecords(player, won);

  await press(player, 'More', 'Records');
  await says(player, /Played\s*1\s*Won\s*1\s*Win rate/);
  await press(player, 'Save to a file');
  const name = await until(() => readdirSync(downloadPath).find((each) => each.endsWith('.json')));
  assert.equal(name, `freecell-${date}.json`);

  await press(player, 'Reset records');
  await says(player, /cannot be undone/);
  await press(player, 'Reset records');
  await says(player, /Records erased/);
  await hasRecords(player, { played: 0, won: 0, dailyStreak: 0 });

  const [chooser] = await Promise.all([page.waitForFileChooser(), press(player, 'Load from a file')]);
  await chooser.accept([join(downloadPath, name)]);
  await says(player, /Added 1 game from/);
  await hasRecords(player, won);
  await page.reload();
  assert.equal((await player.dealt()).status, 'won');
  await hasRecords(player, won);
});

test('in a sandboxed frame, Save to a file gives the text to copy', async () => {
  const site = await chromium.newSite();
  const body = `<iframe sandbox="allow-scripts allow-same-origin" src="${site.addPage()}" width="700" height="700"></iframe>`;
  const { page } = await chromium.openTab(site.addPage({ head: '', body }));
  const player = new Player(page, { frame: page.frames()[1] });
  await player.dealt();
  await player.play(['1a']);
  await press(player, 'More', 'Records');
  await says(player, /Played\s*1\s*Won\s*0\s*Win rate/);
  await press(player, 'Save to a file');
  await says(player, /does not allow downloads/);
  const text = await player.run((game) => game.shadowRoot.querySelector('textarea').value);
  assert.deepEqual(JSON.parse(text).games[0].moves, ['1a']);
});

test('100,000 games of one move are imported, exported, and imported again under another key', async () => {
  const { player } = await chromium.open();
  await player.dealt();
  const outcome = await player.run(async (game, sample) => {
    const games = Array.from({ length: 100_000 }, (_, index) => ({
      ...sample,
      ...{ id: `game-${index}`, dealNumber: index + 2, playedStamp: sample.playedStamp + index },
    }));
    await game.importData(JSON.stringify({ format: 2, games }));
    const text = await game.exportData();
    game.storageKey = 'other';
    await game.updateComplete;
    const { added } = await game.importData(text);
    return { added, played: game.stats.played, isOver50MB: text.length > 50e6 };
  }, begun(0));
  assert.deepEqual(outcome, { added: 100_000, played: 100_000, isOver50MB: true });
});
