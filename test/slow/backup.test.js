import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist, root } from '../../scripts/paths.js';
import { staticFiles } from '../../scripts/static-files.js';
import { parseBoard, solve } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { Player } from '../browser/support/player.js';
import { gameTag, serve } from '../browser/support/site.js';
import { hasRecords, savedGame } from '../browser/support/storage.js';
import { eventually, until } from '../browser/support/until.js';
import { begun, solvedPuzzle, textOf, times, win, winningLine } from '../storage/samples.js';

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

/** Keeps what the page downloads in `window.downloads`. */
function catchDownloads() {
  window.downloads = [];
  URL.createObjectURL = (blob) => (window.downloads.push(blob), '#');
}

test('in the split build, a backup is saved after a redeploy has removed every chunk', async () => {
  const site = await chromium.newSite();
  const { page, player } = await chromium.openTab(site.addPage({ head: site.moduleTag }), (page) =>
    page.evaluateOnNewDocument(catchDownloads),
  );
  await player.dealt();
  await player.play(['1a']);
  await until(() => site.cdn.requests.some((path) => /\/(bulk|backup)-/.test(path)));
  await page.waitForNetworkIdle();
  site.cdn.close();
  await press(player, 'More', 'Records', 'Save to a file');
  const text = await until(() => page.evaluate(() => window.downloads[0]?.text()));
  assert.deepEqual(JSON.parse(text).games[0].moves, ['1a']);
  assert.equal(await player.call('exportData'), text);
});

/** Stands in for a phone's share sheet, and keeps what it is given in `window.shared`. */
function addShareSheet() {
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ text, files: [file] = [] }) =>
    void window.shared.push({ text: text ?? (await file.text()), name: file?.name });
}

function installApp() {
  const match = matchMedia;
  window.matchMedia = (query) => (query.includes('standalone') ? { matches: true } : match(query));
}

test('a transfer code goes by the share sheet, as text or as a file, and an installed app offers to paste it', async () => {
  const { page, player } = await chromium.open({
    prepare: (page) => page.evaluateOnNewDocument(addShareSheet),
  });
  await player.dealt();
  await player.play(winningLine(1));
  await player.call('openPanel', 'records');
  await press(player, 'Move to another device');
  await says(player, /On the other device/);
  const many = times(300, (index) => win(index, { elapsedMs: 7919 * index }));
  await player.call('importData', textOf(many));
  await press(player, 'Move to another device');
  const [short, long] = await until(() => page.evaluate(() => window.shared.length === 2 && window.shared));
  assert.deepEqual([short.name, short.text.length < 4000, long.text.length > 4000], [undefined, true, true]);
  assert.match(long.name, /^freecell-[\d-]+\.txt$/);

  const app = await chromium.open({ prepare: (page) => page.evaluateOnNewDocument(installApp) });
  await app.page
    .browserContext()
    .overridePermissions(app.site.host.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await app.player.dealt();
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), long.text);
  await press(app.player, 'Paste');
  await says(app.player, /Added 301 games from the code/);
  await app.page.browserContext().clearPermissionOverrides();
  await app.page.reload();
  await hasRecords(app.player, { won: 301 });
  await app.player.call('exportData');
  assert.doesNotMatch(await app.player.text('button'), /Paste/);
});

test('with no share sheet and no clipboard, the code is shown to copy, and there is a box to paste it into', async () => {
  const prepare = (page) => page.evaluateOnNewDocument(() => delete Navigator.prototype.clipboard);
  const here = await chromium.open({ prepare });
  await here.player.dealt();
  await here.player.play(['1a']);
  await press(here.player, 'More', 'Records', 'Move to another device');
  const code = await until(() => here.player.run((game) => game.shadowRoot.querySelector('textarea')?.value));

  const { page, player } = await chromium.open({ prepare });
  await player.dealt();
  await press(player, 'More', 'Records', 'Paste');
  for (const [text, news] of [
    [code.slice(0, -30), /cut short/],
    [`Here you are:\n${code}\nBye`, /Added 1 game from the code/],
  ]) {
    await until(() => player.run((game) => !!game.shadowRoot.querySelector('textarea')));
    await player.run((game) => game.shadowRoot.querySelector('textarea').focus());
    await page.keyboard.sendCharacter(text);
    await says(player, news);
  }
  assert.deepEqual((await player.state()).moves, ['1a']);
});

for (const [browser, answer, asks, note] of [
  ['Safari/605', false, 1, /has not agreed to keep your games/],
  ['Safari/605', true, 1, /Your games stay in this browser/],
  ['Firefox/140', false, 0, /has not agreed to keep your games/],
]) {
  test(`${browser} is asked ${asks} times to keep its storage, and Records tells if it will: ${answer}`, async () => {
    function fakeBrowser(userAgent, answer) {
      window.asks = 0;
      Object.defineProperty(navigator, 'userAgent', { value: userAgent });
      navigator.storage.persist = async () => (window.asks++, answer);
      navigator.storage.persisted = async () => answer && window.asks > 0;
    }
    const { page, player } = await chromium.open({
      prepare: (page) => page.evaluateOnNewDocument(fakeBrowser, browser, answer),
    });
    await player.dealt();
    const line = winningLine(1);
    await player.play(line.slice(0, -1));
    assert.equal(await page.evaluate(() => window.asks), 0);
    await player.play(line.slice(-1));
    await player.call('openPanel', 'records');
    await says(player, note);
    assert.equal(await page.evaluate(() => window.asks), asks);
  });
}

test('a database that is deleted mid-game costs nothing on the table, and the game is saved again', async () => {
  const { page, player } = await chromium.open();
  await player.dealt();
  await player.play(['1a', '2b']);
  await press(player, 'More', 'Records');
  await says(player, /Played\s*1/);
  await player.call('closePanel');
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('freecell-game').onsuccess = () => resolve())),
  );
  await player.call('openPanel', 'records');
  await until(async () => (await page.evaluate(() => indexedDB.databases())).length);
  await until(async () => (await savedGame(page, 1))?.moves === '1a 2b');
  assert.deepEqual((await player.state()).moves, ['1a', '2b']);
});

test('the changelog’s snippet copies the database of a misspelt none to another key, beside what is there', async () => {
  const [snippet] = /async function copyGames.*await copyGames.*?;/s.exec(
    readFileSync(join(root, 'CHANGELOG.md'), 'utf8'),
  );
  const { page, player } = await chromium.open({ body: gameTag('deal-number="1" storage-key="old"') });
  const run = (code) => page.evaluate(`(async () => { ${code} })()`);
  const databases = async () => (await page.evaluate(() => indexedDB.databases())).map(({ name }) => name);
  await player.dealt();
  await run(snippet);
  assert.deepEqual(await databases(), ['freecell-game:old']);

  const importUnder = async (key, from) => {
    const puzzles = [solvedPuzzle(from, { dealNumber: from })];
    await player.run((game, key) => (game.storageKey = key), key);
    await player.call(
      'importData',
      textOf(
        times(100, (index) => win(from + index)),
        { format: 3, puzzles },
      ),
    );
  };
  await importUnder('old', 1);
  await importUnder('members', 1000);
  // The game can no longer make such a database, so it is given the entries of another, just as they are.
  await run(
    snippet
      .replace(/if \(part !==.*/, 'to.put(values[index], key);')
      .replace("'None', 'members'", "'old', 'None'"),
  );
  for (let round = 0; round < 2; round++) {
    await run(snippet);
    await page.reload();
    await player.run((game) => (game.storageKey = 'members'));
    await hasRecords(player, { played: 200, won: 200 });
    assert.equal(JSON.parse(await player.call('exportData')).puzzles.length, 2);
  }
  assert.ok((await databases()).includes('freecell-game:None'));
});
