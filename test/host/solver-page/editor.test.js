import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import {
  blankDraft,
  withCards,
  withReading,
  withRules,
  withText,
} from '../../../src/host/solver-page/draft.ts';
import {
  cardsLeft,
  moveCard,
  placeCard,
  removeCard,
  topOf,
  typedCard,
} from '../../../src/host/solver-page/editing.ts';
import { formatCard } from '../../../src/engine/rules/card.ts';
import { deal } from '../../../src/engine/rules/deal.ts';
import { FIRST_CELL, FIRST_FOUNDATION, homeOf, pilesOf } from '../../../src/engine/rules/pile.ts';
import { rulesOf, STANDARD, VARIANTS } from '../../../src/engine/rules/rules.ts';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.ts';

const ALL_RULES = [
  ...VARIANTS.map((variant) => rulesOf(variant)),
  rulesOf('freecell', 0),
  rulesOf('bakers', 8),
];

const names = (draft, pile) => draft.board.piles[pile].map(formatCard).join(' ');
const at = (draft, pile, depth = draft.board.piles[pile].length) => ({ ...draft, caret: { pile, depth } });
const enter = (draft, cards) =>
  cards.split(' ').reduce((sofar, name) => withCards(sofar, placeCard(sofar, typedCard(name))), draft);

describe('placing cards', () => {
  for (const rules of ALL_RULES) {
    it(`takes one tap a card for a deal of ${rules.variant} with ${rules.cells} cells, and finds its number`, () => {
      const dealt = deal(617, rules);
      const draft = enter(blankDraft(rules), dealt.piles.flat().map(formatCard).join(' '));
      assert.deepEqual([draft.start, draft.text, draft.dealNumber], [dealt, formatBoard(dealt), 617]);
    });
  }

  it('stays on a long cascade once the board is no fresh deal', () => {
    const draft = enter(at(enter(blankDraft(), 'KS'), 1), '2C 3C 4C 5C 6C 7C 8C 9C');
    assert.equal(names(draft, 1), '2C 3C 4C 5C 6C 7C 8C 9C');
  });

  it('fills the cells in turn, and goes on to the cascades', () => {
    const draft = enter(at(blankDraft(rulesOf('freecell', 2)), FIRST_CELL), 'KS 10H 1D');
    assert.deepEqual(
      [FIRST_CELL, FIRST_CELL + 1, 0].map((pile) => names(draft, pile)),
      ['KS', 'TH', 'AD'],
    );
  });

  it('fills each foundation from its top card', () => {
    const draft = enter(at(blankDraft(), FIRST_FOUNDATION), '3H 2S 4H');
    assert.match(draft.text, /^Foundations: H-4 C-0 D-0 S-2/);
    assert.equal(cardsLeft(draft.board).length, 46);
  });

  it('refuses a card that is on the table, or that needs one which is', () => {
    const draft = enter(blankDraft(), '2H');
    const objection = { key: 'alreadyPlaced', card: typedCard('2H'), pile: 0 };
    assert.deepEqual(placeCard(draft, typedCard('2H')), objection);
    assert.deepEqual(placeCard(at(draft, FIRST_FOUNDATION), typedCard('5H')), objection);
  });

  it('replaces a covered card where it lies', () => {
    const wrong = at(enter(blankDraft(), 'KS 7H 2D'), 0, 2);
    assert.equal(names(enter(withCards(wrong, removeCard(wrong)), '7D'), 0), 'KS 7D 2D');
  });

  it('takes back the card that passed the caret on', () => {
    const draft = enter(blankDraft(), 'AC 2C 3C 4C 5C 6C 7C');
    assert.deepEqual([draft.caret.pile, removeCard(draft).caret], [1, { pile: 0, depth: 6 }]);
  });

  it('swaps a dragged card with the one in a cell', () => {
    const draft = enter(at(enter(blankDraft(), 'KS 7H 2D'), FIRST_CELL), 'QC');
    const moved = moveCard(at(draft, 0, 2), FIRST_CELL);
    assert.deepEqual([names(moved, 0), names(moved, FIRST_CELL)], ['KS QC 2D', '7H']);
  });

  it('keeps text and cards one board through any edits, and undoes them all', () => {
    const action = fc.tuple(
      fc.constantFrom('place', 'place', 'remove', 'move'),
      fc.nat(51),
      fc.nat(),
      fc.nat(),
    );
    const check = (rules, actions) => {
      const piles = pilesOf(rules);
      const drafts = [blankDraft(rules)];
      for (const [kind, card, one, other] of actions) {
        const last = drafts.at(-1);
        const { pile, depth } = topOf(last.board, piles[one % piles.length]);
        const from = at(last, pile, other % (depth + 1));
        if (kind === 'move' && !from.caret.depth) continue;
        const edit = {
          place: () => placeCard(from, card),
          remove: () => removeCard(from),
          move: () => moveCard(from, piles[card % piles.length]),
        }[kind]();
        if (edit.key || edit.board === last.board) continue;
        const draft = withCards(last, edit);
        const cards = draft.board.piles.flat();
        assert.equal(new Set(cards).size, cards.length);
        assert.ok(draft.board.piles[homeOf(card)].every((each, index) => each === (card % 4) + 4 * index));
        assert.deepEqual(withText(blankDraft(rules), draft.text).board, draft.board);
        drafts.push(draft);
      }
      drafts.slice(1).forEach((draft, index) => assert.equal(draft.before, drafts[index]));
    };
    fc.assert(
      fc.property(fc.constantFrom(...ALL_RULES), fc.array(action, { minLength: 30, maxLength: 60 }), check),
      {
        seed: 16,
        numRuns: 30,
      },
    );
  });
});

describe('the text of a draft', () => {
  /** A deal after `4a`, unlabelled: its lines could be cascades or rows. */
  const doubtful = (number) => {
    const lines = formatBoard(deal(number)).replaceAll(': ', '').split('\n').slice(2);
    return [`FC: ${lines[3].slice(-2)}`, ...lines.with(3, lines[3].slice(0, -3))].join('\n');
  };
  const asRows = (draft) =>
    withReading(
      draft,
      draft.readings.find(({ layout }) => layout === 'rows'),
    );

  it('gives nothing to solve until a reading is chosen', () => {
    const draft = withText(blankDraft(), doubtful(1));
    assert.deepEqual([draft.start, draft.doubt.key], [undefined, 'boardAmbiguous']);
    assert.equal(names({ board: asRows(draft).start }, 0), 'JD 2D 9H JC 5D 7H 7C 5H');
  });

  it('keeps the choice through a correction, and drops it for another board', () => {
    const chosen = asRows(withText(blankDraft(), doubtful(1)));
    const halfway = withText(chosen, chosen.text.replace('JD', 'KD'));
    const corrected = withText(halfway, halfway.text.replace('KD KD', 'KD JD'));
    assert.match(names(halfway, 0), /^KD 2D 9H/);
    assert.equal(names({ board: corrected.start }, 0), 'KD 2D 9H JC 5D 7H 7C 5H');
    assert.equal(withText(corrected, doubtful(2)).start, undefined);
  });

  it('is undone a spell of typing at a time', () => {
    const tapped = enter(blankDraft(), 'KS');
    assert.equal(['6', '61', '617'].reduce(withText, tapped).before, tapped);
  });

  it('is read again under other rules', () => {
    const rules = rulesOf('seahaven');
    const draft = withRules(withText(blankDraft(), '1'), rules);
    assert.deepEqual([draft.start, draft.before.rules], [deal(1, rules), STANDARD]);
  });

  it('shows the first cards of a board as they are typed, and counts the rest', () => {
    const draft = withText(blankDraft(), ': JD KD');
    assert.deepEqual([names(draft, 0), draft.problems[0]], ['JD KD', { key: 'cardsLeft', count: 50 }]);
  });
});
