import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from '../../scripts/english.js';
import { advicePoints, rulePoints } from '../../src/features/help/points.ts';
import { Words } from '../../src/i18n/words.ts';
import { EVERY_GAME } from '../support/games.js';

const words = new Words('en', en);

test('How to play speaks of cells, colours and holding cards back only where the rules have them', () => {
  for (const rules of EVERY_GAME) {
    const advice = advicePoints(words, rules).join(' ');
    const text = `${rulePoints(words, rules).join(' ')} ${advice}`;
    const alternates = rules.builds === 'alternateColours';
    assert.equal(/empty cell|the cells/.test(advice), rules.cells > 0);
    assert.equal(/no cells/.test(advice), rules.cells === 0);
    assert.equal(/other colour/.test(text), alternates);
    assert.equal(/Do not hurry a card home/.test(text), alternates);
    assert.equal(/Every card that can go home|fits on one other/.test(text), !alternates);
    assert.equal(/cascade is worth more/.test(advice), rules.cells > 0 && rules.spaceTakes === 'anyCard');
    assert.equal(/only if a king/.test(advice), rules.spaceTakes === 'king');
  }
});
