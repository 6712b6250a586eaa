import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from '../../scripts/english.js';
import { oddsOf } from '../../src/features/new-game/odds.ts';
import { Words } from '../../src/i18n/words.ts';
import { deal } from '../../src/engine/rules/deal.ts';
import { solve } from '../../src/engine/solver/search.ts';
import { EVERY_GAME } from '../support/games.js';

const words = new Words('en', en);

/** The share of deals that each note stands for. */
const SHARES = {
  'Very few deals can be won.': [0, 0.1],
  'Most deals cannot be won.': [0.1, 0.5],
  'Most deals can be won.': [0.5, 0.95],
  'Nearly every deal can be won.': [0.95, 1],
};

test('New game’s note on how many deals can be won agrees with the solver on 150 deals of each game', () => {
  for (const rules of EVERY_GAME) {
    const statuses = Array.from(
      { length: 150 },
      (_, index) => solve(deal(index + 1, rules), { effort: 'quick', maxNodes: 20_000 }).status,
    );
    const share = (status) => statuses.filter((each) => each === status).length / statuses.length;
    const [least, most] = SHARES[words.say('oddsNotes').split('|')[oddsOf(rules)]];
    const figures = `${rules.variant} with ${rules.cells} cells: ${share('solved')} won, ${share('unsolvable')} lost`;
    assert.ok(1 - share('unsolvable') >= least && share('solved') <= most, figures);
  }
});
