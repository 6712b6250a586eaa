import assert from 'node:assert/strict';
import { test } from 'node:test';
import { additions } from '../../../src/features/one-tap/module.ts';
import { FIRST_CELL } from '../../../src/engine/rules/pile.ts';
import { createDevice, idle, words } from '../../game/rig.js';

const isOnOffer = ({ snapshot }) => !!additions.aside({ snapshot, words });

/** Moves the top card of the first cascade to a cell, and takes that back. */
async function moveBy(game, way, times) {
  const from = { pile: 0, count: 1 };
  const gestures = {
    taps: [
      { kind: 'tap', ...from },
      { kind: 'tap', pile: FIRST_CELL, count: 1 },
    ],
    doubleTap: [
      { kind: 'tap', ...from },
      { kind: 'play', ...from },
    ],
    drag: [{ kind: 'drop', ...from, to: FIRST_CELL }],
  };
  for (let done = 0; done < times; done++) {
    for (const gesture of gestures[way]) game.dispatch({ type: 'gesture', gesture });
    assert.ok(game.dispatch('undo'));
  }
  await idle();
}

test('one tap is offered after six moves in a row by two taps, and turns on if the player says so', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  await moveBy(game, 'taps', 5);
  await moveBy(game, 'drag', 1);
  await moveBy(game, 'doubleTap', 5);
  assert.equal(isOnOffer(game), false);
  await moveBy(game, 'taps', 1);
  assert.equal(isOnOffer(game), true);
  game.dispatch({ type: 'answerOneTap', isWanted: true });
  assert.deepEqual([isOnOffer(game), game.snapshot.settings.oneTap], [false, true]);
});

test('an offer that is ignored goes, and is not made again on that visit or the next', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  await moveBy(game, 'taps', 6);
  assert.equal(isOnOffer(game), true);
  await moveBy(game, 'taps', 8);
  const later = await device.open({ dealNumber: 1 });
  await moveBy(later, 'taps', 6);
  assert.deepEqual(
    [isOnOffer(game), isOnOffer(later), later.snapshot.settings.oneTap],
    [false, false, false],
  );
});

test('one tap is not offered where the player could not turn it off again', async () => {
  const game = await createDevice().open({ dealNumber: 1, without: 'settings' });
  await moveBy(game, 'taps', 7);
  assert.equal(isOnOffer(game), false);
});
