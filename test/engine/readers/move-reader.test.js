import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { deal, formatBoard, parseBoard, parseMoves, replay, solve } from '../../../src/engine.js';
import { enRules } from '../../../src/i18n/en/rules.js';
import { describeStep } from '../../../src/engine/coach/narration.js';
import { deal as dealOf } from '../../../src/engine/rules/deal.js';
import { phrases as reasonPhrases } from '../../../src/engine/coach/phrases.js';
import { enTable } from '../../../src/i18n/en/table.js';
import { phrases } from '../../../src/engine/readers/phrases.js';
import { Words } from '../../../src/i18n/words.js';
import { formatCard } from '../../../src/engine/rules/card.js';
import { isCascade, isCell } from '../../../src/engine/rules/pile.js';
import { legalMoves } from '../../../src/engine/rules/move.js';
import { transfer } from '../../../src/engine/rules/position.js';
import { playLine, positionAfter } from '../../../src/engine/rules/step.js';
import { readMoves } from '../../../src/engine/readers/move-reader.js';
import { RUN_LIMIT } from '../../support/positions.js';
import { damage, games, holds, pickers } from '../rules/arbitraries.js';

const words = new Words('en', { ...enRules, ...phrases });
const START = deal(617);
const WIN = solve(START, { effort: 'quick' }).moves;
const numbered = (write, between) => (moves) =>
  moves.map((move, index) => write(index + 1, move)).join(between);
/** The cards that each move takes, since a sentence does not say which of the empty places they go to. */
const asPlayed = (moves) => playLine(dealOf(617), moves).steps.map(({ cards }) => cards);
const refuses = (text, message, start = deal(1)) =>
  assert.throws(() => parseMoves(start, text), { name: 'MoveError', message });

const SPELLINGS = {
  'upper case': (moves) => moves.join(' ').toUpperCase(),
  commas: (moves) => `${moves.join(', ')}.`,
  JSON: (moves) => JSON.stringify(moves),
  'a Windows file': (moves) => `\ufeff${moves.join('\r\n')}\r\n`,
  'a terminal’s colours': (moves) => moves.map((move) => `\x1b[32m${move}\x1b[0m`).join(' '),
  'numbers with dots': numbered((number, move) => `${number}. ${move}`, ' '),
  'numbers with no space': numbered((number, move) => `${number})${move}`, '\n'),
  'numbers after a word': numbered((number, move) => `Move ${number}: ${move}`, '\n'),
  'bare numbers, a move a line': numbered((number, move) => `${number}\t${move}`, '\n'),
  'bare numbers on one line': numbered((number, move) => `${number} ${move}`, ' '),
  'a number for each line': numbered(
    (number, move) => (number % 5 === 1 ? `\n${number} ${move}` : move),
    ' ',
  ),
  'a title and a closing line that spell moves': (moves) =>
    `Deal 34\nIt can be won\n\n${moves.join(' ')}\nMoves: 45`,
  'a title on the same line': (moves) => `Game #617: ${moves.join(' ')}`,
  'the deal’s number in front': (moves) => `617: ${moves.join(' ')}`,
  'comments and a code fence': (moves) => `\`\`\`text\n${moves.join(' # not 3a\n')}\n\`\`\``,
};

for (const [name, spell] of Object.entries(SPELLINGS)) {
  test(`reads a solution: ${name}`, () => assert.deepEqual(parseMoves(START, spell(WIN)), WIN));
}

test('moves home that we play by ourselves are left out', () => {
  assert.deepEqual(parseMoves(deal(1), '6a 6b 6h 6h bh 1b'), ['6a', '6b', '1b']);
  assert.deepEqual(parseMoves(deal(1), '6a 6b 6c 6d ch'), ['6a', '6b']);
});

test('a bare move into an empty cascade takes as many cards as the rest of the list needs', () => {
  const start = parseBoard(RUN_LIMIT);
  assert.deepEqual(parseMoves(start, '18'), ['18v2']);
  // Only if the ten stayed behind can the nine go back on it.
  assert.deepEqual(parseMoves(start, '18 81v1'), ['18v1', '81']);
});

test('moves by card are read as people say them', () => {
  for (const text of [
    '3D to a free cell, 2C -> cell, AS home, 6S to cell, 8C cell, JH on QC, 10♣ onto J♥',
    '1. 3d to cell 2. 2c to cell 3. 6s to cell 4. 8c to cell 5. jh to column 6 6. tc-jh',
    'Move the 3 of diamonds to a free cell, then the two of clubs to cell b.\n1b 7c\nJH from column 7 to QC\n86',
    'Step 1: Move **3D** (column 6) to a cell\nStep 2: 2C: column 6 -> cell 2\nStep 3: 6S to cell\nStep 4: move 1 card from column 7 to cell 3\nStep 5: JH to column 6 onto QC\nStep 6: TC to JH (column 6)',
    '6a (3D)\n6b (2C to a cell)\n1b (6S)\n7c\n76 (JH)\n86',
    '6-a, 6 → b, 1 to b\n7->c, 7>6, 8-6',
  ]) {
    assert.deepEqual(parseMoves(deal(1), text), ['6a', '6b', '1b', '7c', '76', '86'], text);
  }
});

test('a run may be named by its ends', () => {
  const start = parseBoard(RUN_LIMIT.replace('KD\n: JS', 'JS\n: KD'));
  const { position } = replay(start, '18v2');
  for (const text of ['Move 10S-9H to an empty column', '9H/10S -> column 8', '10♠-9♥ to column 8'])
    assert.deepEqual(parseMoves(start, text), ['18v2'], text);
  assert.deepEqual(parseMoves(position, 'Move 10S-9H to JH'), ['81']);
  refuses('Move 10S-9D to JH', /The 9 of diamonds is not in cascade 8\.$/, position);
});

test('the sentences in which we tell of moves read as those moves', () => {
  const ours = new Words('en', { ...enRules, ...enTable, ...reasonPhrases });
  const { steps } = playLine(dealOf(617), WIN);
  const told = steps.map((step, index) =>
    describeStep(positionAfter(dealOf(617), steps, index), step).map((message) => ours.tell(message)),
  );
  assert.ok(told.some(([move]) => /^\d cards, from the .*, onto the /.test(move)));
  const reasons = Object.keys(reasonPhrases);
  const why = (index) => ours.tell({ key: reasons[index % reasons.length], card: 7, other: 8, count: 2 });
  for (const write of [
    ([move]) => move,
    (sentences, index) => `Move ${index + 1} of ${told.length}: ${sentences.join(' ')}`,
    ([move], index) => `Hint: ${move} ${why(index)}`,
  ]) {
    for (const between of ['\n', ' ']) {
      const text = told.map(write).join(between);
      assert.deepEqual(asPlayed(parseMoves(START, text)), asPlayed(WIN), text);
    }
  }
});

test('the moves are taken from among the boards that Freecell Solver prints', () => {
  const text = ['6a', '6b']
    .map(
      (move, index, all) =>
        `${formatBoard(replay(deal(1), all.slice(0, index)).position)}\n\n====\n\nMove: ${move} \n`,
    )
    .join('\n');
  assert.deepEqual(parseMoves(deal(1), `-=-=-=-\n\n${text}\nThis game is solveable.`), ['6a', '6b']);
  refuses(text.replace('6b', '1a'), /^Move 2, “1a”/);
  // These two moves spell cards too.
  assert.deepEqual(parseMoves(deal(1), text.replace('6a', '2c').replace('6b', '3d')), ['2c', '3d']);
});

test('a million blank or ruled lines hold no moves, and hide none', () => {
  for (const line of ['\n', '-\n'])
    assert.deepEqual(parseMoves(deal(1), `6a\n${line.repeat(999_000 / line.length)}6b`), ['6a', '6b']);
});

test('brackets hold the card that was moved if they name it, and otherwise a move', () => {
  const moves = ['2a', '2b', '2c'];
  const start = parseBoard(formatBoard(deal(1)).replace('2D KC KS 5C TD 8S 9C', '9C KC KS TD 8S 5C 2D'));
  assert.deepEqual(parseMoves(start, '2a (2D)'), ['2a']);
  assert.deepEqual(parseMoves(start, '2A (2D), 2B (5C), 2C'), moves);
  assert.deepEqual(parseMoves(start, '2a (2b) 2c'), moves);
  assert.deepEqual(parseMoves(start, '1a (2D)'), ['1a', '2d']);
});

test('any game, written by card, reads as itself', () => {
  holds(
    [games, pickers],
    ({ start, steps }, pick) => {
      const lines = steps.map(({ cards, to }, index) => {
        const under = positionAfter(start, steps, index).piles[to].at(-1);
        const cascade =
          under === undefined ? `to column ${to + 1}` : `${pick('on', 'onto', '->')} ${formatCard(under)}`;
        const place = isCascade(to)
          ? cascade
          : isCell(to)
            ? `to free cell ${to - 9}`
            : pick('home', 'to the foundation');
        return `${formatCard(cards[0])} ${place}`;
      });
      assert.deepEqual(readMoves(start, lines.join(pick('\n', ', '))), { steps, problems: [] });
    },
    40,
  );
});

test('a move by card that cannot be made says why', () => {
  refuses('JH on QC', 'Move 1, “JH on QC”: The queen of clubs is covered.');
  refuses('3D to an empty column', /No cascade is empty\.$/);
  refuses('3D from column 5 to a cell', /The 3 of diamonds is not in cascade 5\.$/);
  refuses('3D to a cell, 2C to a cell, 8C to a cell, JH to column 6 onto 9C', /^Move 4, /);
  refuses('Move 2 cards from column 6 to a cell', /^Move 1, “Move 2 cards/);
  refuses('3D to a cell\nKH to the moon', /^Move 2, “KH to the moon”/);
});

test('words that are cards and moves alike stay moves in a list in notation', () => {
  assert.deepEqual(parseMoves(deal(1), '6a -> 6b -> 2C -> 3D'), ['6a', '6b', '2c', '3d']);
});

test('a first move is not dropped with its label', () => {
  const { position } = replay(deal(1), '6a 6b 7c');
  assert.deepEqual(parseMoves(position, 'Step 1: 76\nStep 2: 1b'), ['76', '1b']);
});

test('a range that counts moves is not taken for one', () => {
  refuses('1-2\n7c 8d', /^Move 1, “1-2”: .* is not a move/);
});

test('f is home only where there is no sixth cell', () => {
  assert.deepEqual(parseMoves(deal(1), '6a 6b 6F'), ['6a', '6b']);
  assert.deepEqual(parseMoves(deal(1, { cells: 6 }), '6a 6b 6F'), ['6a', '6b', '6f']);
});

test('a board is not taken for moves', () => {
  const board = formatBoard(deal(1));
  for (const text of [board, board.replace(/^F.*\n|: /gm, '')])
    refuses(text, 'This is a board, not a list of moves.');
});

test('sentences count stacks and cells from 0', () => {
  const text = 'Move a card from stack 5 to freecell 0\n\n====\n\nMove 1 cards from stack 6 to stack 1';
  assert.deepEqual(parseMoves(deal(1), text.replace('6 to stack 1', '0 to freecell 3')), ['6a', '1d']);
  refuses(
    text,
    /^Move 2, “Move 1 cards from stack 6 to stack 1”: The 8 of clubs cannot go on the 9 of clubs/,
  );
  refuses(text.replace('stack 1', 'stak 1'), /^Move 2, .* is not a move/);
});

test('a bad move is named with its number in the text, and those before it are kept', () => {
  refuses('6a 6b 6h 6h bh 1a', 'Move 6, “1a”: Free cell 1 is taken.');
  refuses('6a\nbanana\n6b', /^Move 2, “banana”: .* is not a move/);
  refuses('I could not solve this game.', /^Move 1, “I”/);
  refuses([...WIN, '1a'].join(' '), `Move ${WIN.length + 1}, “1a”: The game is already won.`, START);
  holds(
    [games, fc.nat()],
    ({ start, steps }, place) => {
      const moves = steps.map(({ notation }) => notation);
      const at = place % (moves.length + 1);
      const reading = readMoves(start, moves.toSpliced(at, 0, '3x').join(' '));
      assert.deepEqual(reading.steps, steps.slice(0, at));
      assert.deepEqual(reading.problems[0], { key: 'badMove', number: at + 1, text: '3x' });
    },
    50,
  );
});

test('replay takes none of these spellings', () => {
  for (const text of ['6a, 6b', '1. 6a', 'Deal 1\n6a', '6a 6b 6h']) {
    assert.throws(() => replay(deal(1), text), { name: 'MoveError' }, text);
  }
});

test('our own notation reads as itself', () => {
  holds(
    [games],
    ({ start, steps }) => {
      assert.deepEqual(readMoves(start, steps.map(({ notation }) => notation).join(' ')), {
        steps,
        problems: [],
      });
    },
    100,
  );
});

test('a game in which no card goes home by itself ends where ours does, once they have', () => {
  holds(
    [games, pickers],
    ({ start, steps }, pick) => {
      let theirs = positionAfter(start, steps);
      const from = theirs;
      const sentences = [];
      const name = (pile) =>
        pile < 10 ? `stack ${pile}` : pile < 18 ? `freecell ${pile - 10}` : 'the foundations';
      for (let move; sentences.length < 40 && (move = pick(...legalMoves(theirs)));) {
        sentences.push(`Move ${move.count} cards from ${name(move.from)} to ${name(move.to)}`);
        theirs = transfer(theirs, move.from, move.to, move.count);
      }
      fc.pre(sentences.length > 0);
      const { steps: ours, problems } = readMoves(from, sentences.join('\n'));
      assert.deepEqual(problems, []);
      assert.deepEqual(
        playLine(
          from,
          ours.map(({ notation }) => notation),
        ),
        { steps: ours },
      );
      // We may have sent home a card that the writer has covered again.
      const end = positionAfter(from, ours).piles;
      const isHome = (card) => end.slice(18).flat().includes(card);
      assert.deepEqual(
        end.slice(0, 18),
        theirs.piles.slice(0, 18).map((cards) => cards.filter((card) => !isHome(card))),
      );
    },
    60,
  );
});

test('any text gives moves that replay, and sentences for the rest', () => {
  const scraps = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(
      '',
      '\n',
      ':',
      '#',
      '1',
      '12.',
      'v',
      'h',
      '1h',
      '10',
      'Deal',
      ' on QC',
      'KH to ',
      ' home',
      '->',
      '\nMove a card from stack 9 to freecell 7\n',
    ),
  );
  holds([games, damage(scraps)], ({ start, steps }, spoil) => {
    const text = spoil(steps.map(({ notation }) => notation).join(' '));
    const reading = readMoves(start, text);
    assert.deepEqual(
      playLine(
        start,
        reading.steps.map(({ notation }) => notation),
      ),
      { steps: reading.steps },
    );
    if (reading.problems.length) {
      assert.match(
        reading.problems.map((problem) => words.tell(problem)).join(' '),
        /^Move \d+, “.+”: .{10,200}\.$/s,
      );
    }
  });
});

test('the limits are 10,000 moves and a million characters', () => {
  const shuffle = (count) =>
    ['1a', ...Array.from({ length: count - 1 }, (_, index) => (index % 2 ? 'ba' : 'ab'))].join(' ');
  assert.equal(parseMoves(deal(1), shuffle(10_000)).length, 10_000);
  for (const text of [shuffle(10_001), '1a'.padEnd(1_000_001)]) refuses(text, /over 10,000 moves/);
  assert.deepEqual(parseMoves(deal(1), ' \n'), []);
  assert.throws(() => parseMoves(deal(1), ['1a']), TypeError);
});
