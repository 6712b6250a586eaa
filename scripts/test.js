// `npm test` runs every stage, and `npm test -- unit size` only those.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChrome } from './browser.js';
import { root } from './paths.js';
import { isCI } from './programs.js';
import { node, toolPath } from './run.js';

const UNIT_FOLDERS = ['rules', 'engine', 'solver', 'game', 'input', 'deck', 'platform', 'i18n', 'storage'];
const leftOut = [];

const testFiles = (folder) =>
  (existsSync(join(root, folder)) ? readdirSync(join(root, folder), { recursive: true }) : [])
    .filter((file) => file.endsWith('.test.js'))
    .sort()
    .map((file) => join(folder, file));

/** Runs test/<folder>/ under node:test, noting what was skipped and why. */
function nodeTests(folders, ...flags) {
  const files = folders.flatMap((folder) => testFiles(join('test', folder)));
  if (!files.length) throw new Error(`There are no tests in test/${folders.join(', test/')}.`);
  const scratch = mkdtempSync(join(tmpdir(), 'freecell-test-'));
  const report = join(scratch, 'report.tap');
  const reporters = Object.entries({ spec: 'stdout', tap: report }).flatMap(([name, destination]) => [
    `--test-reporter=${name}`,
    `--test-reporter-destination=${destination}`,
  ]);
  const passed = node('--test', '--import', 'tsx', ...reporters, ...flags, ...files);
  for (const [, name, reason] of readFileSync(report, 'utf8').matchAll(/^ *ok \d+ - (.*) # SKIP(.*)$/gm)) {
    leftOut.push(`${name}:${reason || ' skipped'}`);
  }
  rmSync(scratch, { recursive: true });
  return passed;
}

const STAGES = {
  lint: () => node(toolPath('eslint'), '--max-warnings=0', '.'),
  format: () => node(toolPath('prettier'), '--check', '.'),
  types: () => node(toolPath('typescript', 'tsc'), '--noEmit'),
  build: () => node('scripts/build.js'),
  manifest: () => node('scripts/manifest.js', '--check'),
  phrases: () => node('--import', 'tsx', 'scripts/phrases.js', '--check'),
  size: () => node('scripts/size.js'),
  unit: () => nodeTests(UNIT_FOLDERS),
  elements: () => findChrome({ install: true }) && node(toolPath('@web/test-runner', 'wtr')),
  browser: () => findChrome({ install: true }) && nodeTests(['browser'], '--test-concurrency=1'),
  package: () => findChrome({ install: true }) && nodeTests(['package'], '--test-concurrency=1'),
};
const NEED_BUILD = ['size', 'elements', 'browser', 'package'];

function runStages(asked) {
  const all = Object.keys(STAGES);
  const unknown = asked.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${all.join(', ')}.`);
  if (asked.some((name) => NEED_BUILD.includes(name))) asked.push('build');
  const stages = all.filter((name) => !asked.length || asked.includes(name));

  const failed = [];
  for (const name of stages) {
    console.log(`\n== ${name}`);
    if (!STAGES[name]()) failed.push(name);
    // Later stages would test an older build.
    if (failed.includes('build')) break;
  }

  console.log(leftOut.length ? `\nLeft out:\n  ${leftOut.join('\n  ')}` : '\nNo test was skipped.');
  if (failed.length) throw new Error(`Failed: ${failed.join(', ')}.`);
  if (isCI && leftOut.length) throw new Error('Failed: with CI=true, no test may be skipped.');
  console.log(`Passed: ${stages.join(', ')}.`);
}

try {
  runStages(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
