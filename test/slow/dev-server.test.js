import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { until } from '../browser/support/until.js';

const chromium = useChromium();

test('`npm run dev` deals the daily from readable source, and reloads when a file changes', async (t) => {
  const env = { ...process.env, PORT: '0', NO_COLOR: '1' };
  const server = spawn(process.execPath, ['scripts/dev.js'], { cwd: root, env });
  t.after(() => server.kill());
  let output = '';
  let errors = '';
  server.stdout.on('data', (text) => (output += text));
  server.stderr.on('data', (text) => (errors += text));
  await until(() => /http:\S+\//.test(output));

  const { page, player, requests } = await chromium.openTab(/http:\S+\//.exec(output)[0]);
  assert.ok((await player.dealt()).date);
  await player.takeHint();
  const served = await (await fetch(requests.find((url) => url.includes('/rules/deal.ts')))).text();
  assert.match(served, /function parseDealNumber\(value\)[^]*sourceMappingURL=/);
  assert.equal(errors, '');
  assert.doesNotMatch(output, /reload/, 'The page was reloaded before any change');

  const reloaded = page.waitForNavigation();
  const began = performance.now();
  utimesSync(join(root, 'src/engine/rules/deal.ts'), new Date(), new Date());
  await reloaded;
  await player.dealt();
  t.diagnostic(`Dealt again ${Math.round(performance.now() - began)} ms after the change`);
});
