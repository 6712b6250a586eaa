import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { unlessInstalled } from '../../scripts/programs.js';
import { deal, formatBoard, parseBoard, parseMoves, replay } from '../../src/engine.js';

const skip = unlessInstalled('fc-solve', 'freecell-solver-bin');

/** Our rules, Freecell Solver's flags for them, and deals that it wins quickly. */
const GAMES = [
  [{}, '', [1, 2, 617]],
  [{ cells: 2 }, '--freecells-num 2', [2]],
  [{ cells: 6 }, '--freecells-num 6', [1]],
  [{ variant: 'bakers' }, '-g bakers_game', [2]],
  [{ variant: 'eight-off' }, '-g eight_off', [617]],
  [{ variant: 'seahaven' }, '-g seahaven', [4]],
];

function run(position, flags) {
  const input = `${formatBoard(position)}\n`;
  const { stdout } = spawnSync('fc-solve', [...flags.trim().split(' '), '-'], { input, encoding: 'utf8' });
  assert.match(stdout, /This game is solveable/);
  return stdout;
}

const boardsIn = (output) => output.split(/^=+$/m).slice(0, -1);

/** What `-p -t` prints is our format, but for the cells: four characters each, and blank if empty. */
const asWeWriteIt = (board) =>
  board
    .match(/^[F:].*/gm)
    .map((line) => line.replace(/(?<=^Freecells:.*) {2}(..)/g, (_, card) => ` ${card.trim() || '-'}`).trim())
    .join('\n');

for (const [rules, game, numbers] of GAMES) {
  test(`reads the solutions that fc-solve ${game} prints`, { skip }, () => {
    for (const start of numbers.map((number) => deal(number, rules))) {
      for (const flags of ['-m', '-m -sn', '-m -snx', '-m -sam', '-sam -p -t -sn', '-sam -snx']) {
        assert.ok(replay(start, parseMoves(start, run(start, `${game} ${flags}`))).won, flags);
      }
    }
  });

  test(`reads every position that fc-solve ${game} prints`, { skip }, () => {
    const start = deal(numbers[0], rules);
    const expected = boardsIn(run(start, `${game} -sam -p -t`)).map(asWeWriteIt);
    for (const flags of ['-sam -p -t', '-sam -p', '-sam -t', '-sam']) {
      const boards = boardsIn(run(start, `${game} ${flags}`));
      assert.deepEqual(
        boards.map((board) => formatBoard(parseBoard(board, rules))),
        expected,
        flags,
      );
    }
  });
}

test('reads its solutions of single cards', { skip }, () => {
  assert.ok(replay(deal(1), parseMoves(deal(1), run(deal(1), '-m -sn -to 01ABCDE'))).won);
});
