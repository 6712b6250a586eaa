// Runs the quick suite or, with --slow, the slow one. Names of stages choose some of it, as in `npm test -- unit size`,
// and so do test files, as in `npm test -- test/game/play.test.js`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { findChrome } from './browser.js';
import { root } from './paths.js';
import { isCI } from './programs.js';
import { toolPath } from './run.js';

/** Stages spend much of their time waiting for a browser, so two run at once. */
const LANES = 2;
/** Every other folder of test/ holds unit tests. */
const OWN_STAGE = ['browser', 'package', 'slow'];

const filesEnding = (suffix) =>
  readdirSync(join(root, 'test'), { recursive: true })
    .filter((file) => file.endsWith(suffix))
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .sort();
const testFiles = filesEnding('.test.js');
const elementFiles = filesEnding('.element.js');
const filesIn = (folder) => testFiles.filter((file) => file.startsWith(`test/${folder}/`));
const unitFiles = testFiles.filter((file) => !OWN_STAGE.includes(file.split('/')[1]));
const takesSample = (file) => readFileSync(join(root, file), 'utf8').includes('/suite.js');

const nodeTests = (files, concurrency = 1) => [
  ...['--test', '--import', 'tsx', '--test-reporter=spec', `--test-concurrency=${concurrency}`],
  ...files,
];
const pageTests = (files) => [toolPath('@web/test-runner', 'wtr'), ...files];

// `args` is what to give Node. The longest stages come first, so that the lanes end together.
const build = { args: ['scripts/build.js'] };
const IN_BROWSER = { needsBuild: true, needsChrome: true };

const QUICK = {
  build,
  unit: { args: nodeTests(unitFiles) },
  elements: { args: pageTests(elementFiles), ...IN_BROWSER },
  browser: { args: nodeTests(filesIn('browser')), ...IN_BROWSER },
  lint: { args: [toolPath('eslint'), '--max-warnings=0', '.'] },
  format: { args: [toolPath('prettier'), '--check', '.'] },
  types: { args: [toolPath('typescript', 'tsc'), '--noEmit', '--declaration'] },
  package: { args: nodeTests(filesIn('package')), needsBuild: true },
  manifest: { args: ['scripts/manifest.js', '--check'] },
  phrases: { args: ['--import', 'tsx', 'scripts/phrases.js', '--check'] },
  size: { args: ['scripts/size.js'], needsBuild: true },
};

const SLOW = {
  build,
  unit: { args: nodeTests(unitFiles.filter(takesSample)) },
  slow: { args: nodeTests(filesIn('slow'), LANES), ...IN_BROWSER },
  elements: { args: pageTests(elementFiles.filter(takesSample)), ...IN_BROWSER },
  browser: { args: nodeTests(filesIn('browser').filter(takesSample)), ...IN_BROWSER },
};

/** The stages that run only these files, after as much of the build as they need. */
function stagesFor(files) {
  const unknown = files.find((file) => ![...testFiles, ...elementFiles].includes(file));
  if (unknown) throw new Error(`${unknown} is not a *.test.js or *.element.js file in test/.`);
  const among = (all) => files.filter((file) => all.includes(file));
  const [unit, elements] = [among(unitFiles), among(elementFiles)];
  const product = files.filter((file) => !unit.includes(file) && !elements.includes(file));
  return {
    ...(product.length && { build, product: { args: nodeTests(product), ...IN_BROWSER } }),
    ...(elements.length && {
      build: product.length ? build : { args: [toolPath('rollup'), '-c', '--configScriptOnly', '--silent'] },
      elements: { args: pageTests(elements), ...IN_BROWSER },
    }),
    ...(unit.length && { unit: { args: nodeTests(unit) } }),
  };
}

const isSlow = process.argv.includes('--slow');
let STAGES = isSlow ? SLOW : QUICK;
const env = { ...process.env, FREECELL_QUICK: isSlow ? '' : '1' };

/** A stage that runs beside another prints its output in one piece, at its end. */
async function runStage(name, isAlone) {
  const began = Date.now();
  console.log(`== ${name} has begun`);
  const child = spawn(process.execPath, STAGES[name].args, {
    cwd: root,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
    if (isAlone) stream.pipe(process.stdout);
  }
  const [status] = await once(child, 'close');
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`${isAlone ? '' : output}== ${name} ${status === 0 ? 'passed' : 'failed'} in ${seconds} s\n`);
  // The mark that node:test, and our reporter for the element tests, put before a skipped test.
  return { name, passed: status === 0, skipped: output.match(/(?<=\ufe63 ).*/g) ?? [] };
}

function chooseStages(asked) {
  if (asked.some((word) => word.endsWith('.js'))) {
    const from = process.env.INIT_CWD ?? '.';
    STAGES = stagesFor(asked.map((file) => relative(root, resolve(from, file)).replaceAll('\\', '/')));
    return Object.keys(STAGES);
  }
  const all = Object.keys(STAGES);
  const unknown = asked.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${all.join(', ')}.`);
  if (asked.some((name) => STAGES[name].needsBuild)) asked.push('build');
  return all.filter((name) => !asked.length || asked.includes(name));
}

async function runStages(stages) {
  if (stages.some((name) => STAGES[name].needsChrome)) findChrome({ install: true });
  const waiting = [...stages];
  const isAlone = stages.filter((name) => !STAGES[name].needsBuild).length === 1 && stages.length <= 2;
  const results = new Map();
  async function lane() {
    while (waiting.length) {
      const name = waiting.shift();
      // After a failed build, this stage would test an older build.
      if (STAGES[name].needsBuild && !(await results.get('build')).passed) continue;
      await results.set(name, runStage(name, isAlone)).get(name);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  return Promise.all(results.values());
}

function report(results) {
  const skipped = results.flatMap((result) => result.skipped);
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  console.log(skipped.length ? `Left out:\n  ${skipped.join('\n  ')}` : 'No test was skipped.');
  if (failed.length) throw new Error(`Failed: ${failed.join(', ')}.`);
  if (isCI && skipped.length) throw new Error('Failed: with CI=true, no test may be skipped.');
  console.log(`Passed: ${results.map(({ name }) => name).join(', ')}.`);
}

try {
  report(await runStages(chooseStages(process.argv.slice(2).filter((word) => word !== '--slow'))));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
