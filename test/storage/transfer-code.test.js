import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writeCode } from '../../src/storage/backup/transfer-code.ts';
import { inSlices } from '../../src/storage/time-slices.ts';
import { createDevice } from '../game/rig.js';
import { openLibrary, solvedPuzzle, textOf, times, win } from './samples.js';

const source = await openLibrary(createDevice());
await source.importData(textOf([win(1), win(2)], { format: 3, puzzles: [solvedPuzzle(3)] }));
const exported = await source.exportData();

/** As another program would make it, from the docs. */
const codeOf = (bytes) => `freecell:${bytes.toString('base64url')}.`;
const code = codeOf(gzipSync(exported));

test('a code is the gzipped export in unpadded base64url, however long that is', async () => {
  const each = inSlices(createDevice().clock);
  const long = times(9000, (index) => Math.sin(index)).join();
  for (const text of [exported, long, `${long}a`, `${long}ab`]) {
    const [, letters] = /^freecell:([\w-]+)\.$/.exec(await writeCode(text, each));
    assert.equal(gunzipSync(Buffer.from(letters, 'base64url')).toString(), text);
  }
});

test('a code is read among other words, and as mail and chat apps pass it on', async () => {
  for (const text of [
    code,
    `My FreeCell: open Records, and paste this. ${code} See you. Sent from my phone`,
    `\ufeff"${code}"\r\n`,
    code.replace(/.{7}/g, '$&\r\n  '),
    code.replace(/.{60}/g, '$&\n> '),
    code.replace(/.{30}/g, '$&\u200b\u00ad\u00a0'),
    code.replace('f', 'F'),
    `${code.slice(0, -1)}\n`,
    JSON.stringify({ code }),
  ]) {
    const library = await openLibrary(createDevice());
    assert.deepEqual(await library.importData(text), { added: 3, erased: 0 }, text);
    assert.equal(await library.exportData(), exported);
  }
});

test('a code that is cut short anywhere, or changed, says so and changes nothing', async () => {
  const device = createDevice();
  const library = await openLibrary(device);
  const lengths = times(code.length - 10, (index) => index + 9);
  const cut = lengths
    .filter((length) => length < 20 || length % 37 === 0 || length > code.length - 14)
    .map((length) => code.slice(0, length));
  const changed = code.slice(0, 200) + (code[200] === 'A' ? 'B' : 'A') + code.slice(201);
  for (const text of [...cut, `${code.slice(0, 300)}…`, `${code.slice(0, 300)}.`, changed]) {
    assert.deepEqual(await library.importData(text), { key: 'codeCutShort' }, text);
    assert.deepEqual(await library.previewRestore(text), { key: 'codeCutShort' });
  }
  assert.deepEqual(await device.entries(), {});
});

test('what a code holds is checked as any export is, and mere talk of FreeCell is no code', async () => {
  const library = await openLibrary(createDevice());
  for (const [text, key] of [
    [codeOf(gzipSync(textOf([win(1, { moves: ['1a'] })]))), 'dataFalseGame'],
    [codeOf(gzipSync(code)), 'dataUnreadable'],
    ['<title>FreeCell: sign in</title>', 'dataUnreadable'],
  ])
    assert.equal((await library.importData(text)).key, key);
});

test('a code that unpacks past the limit is refused without being held in memory', async () => {
  const bomb = codeOf(gzipSync(Buffer.alloc(260e6, ' '), { level: 1 }));
  const library = await openLibrary(createDevice());
  const before = process.memoryUsage().heapUsed;
  assert.equal((await library.importData(bomb)).key, 'dataTooLarge');
  assert.ok(process.memoryUsage().heapUsed - before < 100e6);
});
