import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DECK } from '../../../src/engine/rules/card.js';
import { emptyPiles, isWon } from '../../../src/engine/rules/position.js';
import { STANDARD } from '../../../src/engine/rules/rules.js';
import { setUp } from '../../../src/engine/solver/board.js';
import { Model, MOST_WEIGHT, ZERO_CODE } from '../../../src/engine/solver/model/model.js';
import { describeMove, MOVE_FEATURES, moveFeatures } from '../../../src/engine/solver/model/move-features.js';
import { listMoves, moves } from '../../../src/engine/solver/moves.js';
import {
  describePosition,
  POSITION_FEATURES,
  positionFeatures,
} from '../../../src/engine/solver/model/position-features.js';
import { WEIGHTS } from '../../../src/engine/solver/model/models.js';
import { analyseBoard } from '../../../src/engine/solver/analysis.js';
import { holds, positions } from '../rules/arbitraries.js';

/** The network as it is defined, without the packing that makes it fast. */
function plainCost(text) {
  const features = [...positionFeatures.subarray(0, describePosition())];
  let cost = 0;
  for (let unit = 0, row = MOVE_FEATURES; row < text.length; unit++, row += POSITION_FEATURES) {
    const sum = features.reduce((total, feature) => total + text.charCodeAt(row + feature) - ZERO_CODE, 0);
    cost += (unit % 2 ? -1 : 1) * Math.max(sum, 0);
  }
  return (cost / Math.sqrt((text.length - MOVE_FEATURES) / POSITION_FEATURES)) | 0;
}

function show(position) {
  setUp(position);
  analyseBoard();
}

for (const [name, text] of Object.entries(WEIGHTS)) {
  test(`the ${name} weights fit the features, and their packed sums are the plain ones`, () => {
    assert.equal((text.length - MOVE_FEATURES) % (4 * POSITION_FEATURES), 0, 'Run `npm run tune`.');
    const model = new Model(text);
    holds([positions], (position) => {
      if (isWon(position)) return;
      show(position);
      assert.equal(model.positionCost(), plainCost(text));
    });
  });
}

test('the largest weights on the busiest board stay within their lanes', () => {
  const unit = (weight) => String.fromCharCode(ZERO_CODE + weight).repeat(POSITION_FEATURES);
  const text = unit(0).repeat(2).slice(0, MOVE_FEATURES) + (unit(MOST_WEIGHT) + unit(-MOST_WEIGHT)).repeat(8);
  const piles = emptyPiles().map((_, pile) => DECK.filter((card) => card % 8 === pile));
  show({ rules: STANDARD, piles });
  assert.ok(describePosition() > 100);
  assert.equal(new Model(text).positionCost(), plainCost(text));
});

test('every feature has a weight', () => {
  holds([positions], (position) => {
    if (isWon(position)) return;
    show(position);
    for (let i = describePosition(); i--;) assert.ok(positionFeatures[i] < POSITION_FEATURES);
    for (let move = listMoves(); move--;) {
      for (let i = describeMove(moves[move], moves[0]); i--;) assert.ok(moveFeatures[i] < MOVE_FEATURES);
    }
  });
});
