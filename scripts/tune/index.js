// `npm run tune` makes both models' weights from nothing, and `npm run tune -- quick` only that one's.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deal } from '../../src/rules/deal.js';
import { Tree } from '../../src/solver/tree.js';
import { root } from '../paths.js';
import { playAtRandom, seededRandom } from '../random-play.js';
import { Learner } from './learner.js';
import { quickLesson, shortLesson } from './lessons.js';

/** The deals that players and the benchmark see end well below this. */
const FIRST_DEAL = 10_000_000;

const COURSES = {
  quick: {
    units: 8,
    stages: [
      // A best-first search wins nothing with an untrained model, and a beam does.
      { searches: 300, lesson: shortLesson, width: 32 },
      { searches: 60_000, lesson: quickLesson },
    ],
  },
  short: {
    units: 16,
    stages: [
      { searches: 20_000, lesson: shortLesson, width: 48 },
      { searches: 20_000, lesson: shortLesson, width: 200, rivals: 20 },
    ],
  },
};

/** One start in four has been played carelessly, as the positions that players ask about have. */
function randomStart(random) {
  const start = deal(FIRST_DEAL + Math.floor(random() * 1e9));
  return random() < 0.25 ? playAtRandom(start, 1 + Math.floor(random() * 6), random) : start;
}

function train(name, { units, stages }) {
  const random = seededRandom(1);
  const learner = new Learner(units, random);
  const tree = new Tree();
  const total = stages.reduce((sum, { searches }) => sum + searches, 0);
  let done = 0;
  let model;
  let losses = [];
  for (const { searches, lesson, ...options } of stages) {
    for (let i = 0; i < searches; i++) {
      if (done % 8 === 0) model = learner.model;
      losses.push(...lesson({ learner, tree, model, random, start: randomStart(random), ...options }));
      learner.step(0.001 + 0.09 * (1 - done++ / total));
      if (done % 2000 === 0) {
        const loss = losses.reduce((sum, value) => sum + value) / losses.length;
        console.log(`${name}: ${done} of ${total} searches, loss ${loss.toFixed(3)}`);
        losses = [];
      }
    }
  }
  return learner.text;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(COURSES);
const unknown = names.find((name) => !Object.hasOwn(COURSES, name));
if (unknown) {
  console.error(`There is no model "${unknown}". The models are ${Object.keys(COURSES).join(' and ')}.`);
  process.exit(1);
}
for (const name of names) {
  const text = train(name, COURSES[name]);
  const source = `// Made by \`npm run tune\`.\nexport const ${name.toUpperCase()}_WEIGHTS =\n  '${text}';\n`;
  writeFileSync(join(root, `src/solver/${name}-weights.ts`), source);
}
