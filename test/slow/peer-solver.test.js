import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { unlessInstalled } from '../../scripts/programs.js';
import { playAtRandom, seededRandom } from '../../scripts/random-play.js';
import { formatBoard } from '../../src/engine/rules/text/board-writer.js';
import { deal } from '../../src/engine/rules/deal.js';
import { isWon } from '../../src/engine/rules/position.js';
import { playLine, positionAfter } from '../../src/engine/rules/step.js';
import { rulesOf } from '../../src/engine/rules/rules.js';
import { solve } from '../../src/engine/solver/search.js';

/** For a longer run: FREECELL_PEER_POSITIONS=5000. */
const POSITIONS = Number(process.env.FREECELL_PEER_POSITIONS ?? 150);

const PEER_GAMES = {
  freecell: 'freecell',
  bakers: 'bakers_game',
  'eight-off': 'eight_off',
  seahaven: 'seahaven',
};
const RULES = [
  ...[4, 4, 4, 3, 2, 1, 0].map((cells) => rulesOf('freecell', cells)),
  ...[4, 2, 6].map((cells) => rulesOf('bakers', cells)),
  rulesOf('eight-off'),
  rulesOf('seahaven'),
];

/** Freecell Solver's verdict from its complete scan, or nothing if that takes too long. */
function peerVerdict(position) {
  const { variant, cells } = position.rules;
  const game = ['-g', PEER_GAMES[variant], '--freecells-num', String(cells)];
  const scan = variant === 'freecell' ? ['-to', '01ABCDE', '-sp', 'r:tf'] : ['-to', '01ABCDE'];
  const options = [...game, ...scan, '--max-iters', '200000', '--show-exceeded-limits'];
  const { stdout, stderr } = spawnSync('fc-solve', options, {
    input: formatBoard(position),
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (stdout.includes('This game is solveable')) return 'solved';
  if (stdout.includes('I could not solve this game')) return 'unsolvable';
  assert.match(stdout + stderr, /Iterations count exceeded/);
}

test(
  "verdicts on mid-game positions under all rules are Freecell Solver's",
  { skip: unlessInstalled('fc-solve', 'freecell-solver-bin') },
  (t) => {
    const random = seededRandom(617);
    const upTo = (most) => 1 + Math.floor(random() * most);
    const tally = { solved: 0, unsolvable: 0 };
    for (let i = 0; i < POSITIONS; i++) {
      // Some good moves and then some careless ones, as a player makes them.
      const start = deal(upTo(1e6), RULES[i % RULES.length]);
      const opening = solve(start, { effort: 'quick', maxNodes: 20_000 }).moves.slice(0, upTo(20));
      const position = playAtRandom(positionAfter(start, playLine(start, opening).steps), upTo(12), random);
      const expected = !isWon(position) && peerVerdict(position);
      if (!expected) continue;
      assert.equal(solve(position, { effort: 'quick' }).status, expected, formatBoard(position));
      tally[expected]++;
    }
    t.diagnostic(JSON.stringify(tally));
    assert.ok(Math.min(tally.solved, tally.unsolvable) > POSITIONS / 10, JSON.stringify(tally));
  },
);
