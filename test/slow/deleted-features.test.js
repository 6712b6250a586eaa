// A feature is what can be deleted: its folder, and its line of the registry.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { rollup } from 'rollup';
import ts from 'typescript';
import config from '../../rollup.config.mjs';
import { root } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { winningLine } from '../browser/support/lines.js';
import { hasRecords, savedGame } from '../browser/support/storage.js';
import { until } from '../browser/support/until.js';

const chromium = useChromium();
const FEATURES = readdirSync(join(root, 'src/features')).filter((name) => name !== 'index.ts');

const project = mkdtempSync(join(tmpdir(), 'freecell-features-'));
symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'), 'junction');
after(() => rmSync(project, { recursive: true }));

function copySourceWithout(names) {
  const folder = join(project, 'src/features');
  rmSync(join(project, 'src'), { recursive: true, force: true });
  for (const path of ['src', 'tsconfig.json', 'package.json'])
    cpSync(join(root, path), join(project, path), { recursive: true });
  for (const name of names) rmSync(join(folder, name), { recursive: true });
  const lines = readFileSync(join(folder, 'index.ts'), 'utf8').split('\n');
  const kept = lines.filter((line) => !names.some((name) => line.includes(`'./${name}/`)));
  assert.equal(kept.length, lines.length - names.length);
  writeFileSync(join(folder, 'index.ts'), kept.join('\n'));
}

/** The libraries' declarations are parsed once for all the tests. */
const parsed = new Map();

function typeErrors() {
  const { config: json } = ts.readConfigFile(join(project, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(json, ts.sys, project);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, ...rest) => {
    if (!parsed.has(name) || !name.includes('node_modules')) parsed.set(name, getSourceFile(name, ...rest));
    return parsed.get(name);
  };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, { ...options, noEmit: true }, host));
  return ts.formatDiagnostics(errors, host);
}

async function buildScript() {
  const { output, ...options } = config({}).find((each) => each.output.file?.endsWith('freecell-game.js'));
  const bundle = await rollup({ ...options, input: join(project, 'src/index.ts') });
  return (await bundle.generate(output)).output[0].code;
}

// One is left in the last case, since a registry with no export is no module.
for (const names of [...FEATURES.map((name) => [name]), FEATURES.filter((name) => name !== 'sound')]) {
  test(`without ${names.join(', ')}, the source compiles, and a game is played, won and saved`, async () => {
    copySourceWithout(names);
    assert.equal(typeErrors(), '');
    const site = await chromium.newSite();
    const script = site.addFile('/game.js', await buildScript(), { 'content-type': 'text/javascript' });
    const { page, player } = await chromium.openTab(
      site.addPage({ head: `<script src="${script}"></script>` }),
    );
    const [first, ...rest] = winningLine(1);
    await player.dealt();
    await player.drag(first);
    await player.press('More');
    await player.press('Close');
    await player.play(rest);
    await until(async () => (await savedGame(page, 1))?.status === 'won');
    await page.reload();
    await player.dealt();
    await hasRecords(player, { played: 1, won: 1 });
  });
}
