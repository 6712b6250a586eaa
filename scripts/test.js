// `npm test` runs the usual stages, and `npm test -- unit size` only those. `npm run test:slow` runs `slow`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { findChrome } from './browser.js';
import { root } from './paths.js';
import { isCI } from './programs.js';
import { toolPath } from './run.js';

/** Stages spend much of their time waiting for a browser, so two run at once. */
const LANES = 2;
/** These stages each have a folder in test/. Every other folder holds unit tests. */
const NEED_CHROME = ['elements', 'browser', 'package', 'slow'];

const testFiles = readdirSync(join(root, 'test'), { recursive: true })
  .filter((file) => file.endsWith('.test.js'))
  .sort();
const folderOf = (file) => file.split(sep)[0];

function nodeTests(isWanted, concurrency = 1) {
  const files = testFiles.filter((file) => isWanted(folderOf(file))).map((file) => join('test', file));
  return ['--test', '--import', 'tsx', '--test-reporter=spec', `--test-concurrency=${concurrency}`, ...files];
}

/** Each is what to give Node. The longest come first, so that the lanes end together. */
const STAGES = {
  build: ['scripts/build.js'],
  slow: nodeTests((folder) => folder === 'slow', LANES),
  browser: nodeTests((folder) => folder === 'browser'),
  elements: [toolPath('@web/test-runner', 'wtr')],
  package: nodeTests((folder) => folder === 'package'),
  unit: nodeTests((folder) => !NEED_CHROME.includes(folder)),
  lint: [toolPath('eslint'), '--max-warnings=0', '.'],
  format: [toolPath('prettier'), '--check', '.'],
  types: [toolPath('typescript', 'tsc'), '--noEmit'],
  manifest: ['scripts/manifest.js', '--check'],
  phrases: ['--import', 'tsx', 'scripts/phrases.js', '--check'],
  size: ['scripts/size.js'],
};
const ONLY_WHEN_ASKED = ['slow'];
const NEED_BUILD = ['size', ...NEED_CHROME];

/** A stage that runs beside another prints its output in one piece, at its end. */
async function runStage(name, isAlone) {
  const began = Date.now();
  console.log(`== ${name} has begun`);
  const child = spawn(process.execPath, STAGES[name], { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
    if (isAlone) stream.pipe(process.stdout);
  }
  const [status] = await once(child, 'close');
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`${isAlone ? '' : output}== ${name} ${status === 0 ? 'passed' : 'failed'} in ${seconds} s\n`);
  // The mark that node:test puts before a skipped test.
  return { name, passed: status === 0, skipped: output.match(/(?<=\ufe63 ).*/g) ?? [] };
}

async function runStages(asked) {
  const all = Object.keys(STAGES);
  const unknown = asked.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${all.join(', ')}.`);
  if (asked.some((name) => NEED_BUILD.includes(name))) asked.push('build');
  const stages = all.filter((name) =>
    asked.length ? asked.includes(name) : !ONLY_WHEN_ASKED.includes(name),
  );
  if (stages.some((name) => NEED_CHROME.includes(name))) findChrome({ install: true });

  const waiting = [...stages];
  // Later stages would test an older build.
  if (waiting[0] === 'build' && !(await runStage(waiting.shift(), true)).passed)
    throw new Error('Failed: build.');
  const isAlone = waiting.length === 1;
  const results = [];
  const lane = async () => {
    while (waiting.length) results.push(await runStage(waiting.shift(), isAlone));
  };
  await Promise.all(Array.from({ length: LANES }, lane));

  const skipped = results.flatMap((result) => result.skipped);
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  console.log(skipped.length ? `Left out:\n  ${skipped.join('\n  ')}` : 'No test was skipped.');
  if (failed.length) throw new Error(`Failed: ${failed.join(', ')}.`);
  if (isCI && skipped.length) throw new Error('Failed: with CI=true, no test may be skipped.');
  console.log(`Passed: ${stages.join(', ')}.`);
}

try {
  await runStages(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
