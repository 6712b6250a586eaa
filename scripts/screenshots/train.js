// Trains the network that names ranks and suits, and writes its weights. See docs/screenshots.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { classify, unpack } from '../../src/engine/screenshots/network.ts';
import { root } from '../paths.js';
import { pack, train } from './learning.js';
import { drawSamples } from './samples.js';

const [count = 450_000, steps = 3_500_000] = process.argv.slice(2).map(Number);
const CHECKS = 5000;

const samples = drawSamples(count + CHECKS);
const checks = samples.splice(count);
console.log(`Drew ${count} examples in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU.`);
const layers = pack(train(samples, steps));

const network = unpack(layers);
const right = checks.filter(({ features, label }) => classify(network, features)[label] > 0.5).length;
console.log(`${((100 * right) / checks.length).toFixed(1)}% of other drawn examples are named rightly.`);

const lines = layers.map(
  ({ step, weights }) => `  {\n    step: ${step},\n    weights:\n      '${weights}',\n  },\n`,
);
writeFileSync(
  join(root, 'src/engine/screenshots/weights.ts'),
  `// Made by \`npm run screenshots:train\`.\nexport const WEIGHTS = [\n${lines.join('')}];\n`,
);
