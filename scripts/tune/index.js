// `npm run tune` trains every model further, and `npm run tune -- quick` only that one. `--fresh` starts from nothing.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/rules/deal.js';
import { WEIGHTS } from '../../src/engine/solver/model/models.js';
import { Workspace } from '../../src/engine/solver/workspace.js';
import { root } from '../paths.js';
import { playAtRandom, seededRandom } from '../random-play.js';
import { CONFIGS } from './configs.js';
import { Trainer } from './trainer.js';
import { fewMovesObjective } from './objectives.js';

/** The deals that the tests and benchmarks measure end well below this. */
const FIRST_DEAL = 10_000_000;
/** A best-first search wins nothing with an untrained model, and a beam does. */
const WARM_UP = { searches: 300, objective: fewMovesObjective, width: 32 };

/** One start in four has been played carelessly, as the positions that players ask about have. */
function randomStart(rules, random) {
  const start = deal(FIRST_DEAL + Math.floor(random() * 1e9), rules);
  return random() < 0.25 ? playAtRandom(start, 1 + Math.floor(random() * 6), random) : start;
}

function train(name, isFresh) {
  const { units, rules, ...config } = CONFIGS[name];
  const random = seededRandom(1);
  const trainer = new Trainer(units, random);
  if (!isFresh) trainer.text = WEIGHTS[name];
  const workspace = new Workspace();
  let model;
  let losses = [];
  for (let done = 0; done < config.searches; done++) {
    const { objective, ...options } = isFresh && done < WARM_UP.searches ? WARM_UP : config;
    if (done % 8 === 0) model = trainer.model;
    const start = randomStart(rules[done % rules.length], random);
    losses.push(...objective({ trainer, workspace, model, random, start, ...options }));
    trainer.step(0.001 + 0.09 * (1 - done / config.searches));
    if (done % 1000 === 999) {
      const loss = losses.reduce((sum, value) => sum + value, 0) / losses.length;
      console.log(`${name}: ${done + 1} of ${config.searches} searches, loss ${loss.toFixed(3)}`);
      losses = [];
    }
  }
  return trainer.text;
}

const { values, positionals } = parseArgs({
  options: { fresh: { type: 'boolean' } },
  allowPositionals: true,
});
const names = positionals.length ? positionals : Object.keys(CONFIGS);
const unknown = names.find((name) => !Object.hasOwn(CONFIGS, name));
if (unknown) {
  console.error(`There is no model "${unknown}". The models are ${Object.keys(CONFIGS).join(', ')}.`);
  process.exit(1);
}
for (const name of names) {
  const source = `// Made by \`npm run tune\`.\nexport const ${name} =\n  '${train(name, values.fresh)}';\n`;
  writeFileSync(join(root, `src/engine/solver/model/weights/${name}.ts`), source);
}
