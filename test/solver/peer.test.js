import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { unlessInstalled } from '../../scripts/programs.js';
import { playAtRandom, seededRandom } from '../../scripts/random-play.js';
import { formatBoard } from '../../src/rules/text/board-writer.js';
import { deal } from '../../src/rules/deal.js';
import { isWon } from '../../src/rules/position.js';
import { playLine, positionAfter } from '../../src/rules/step.js';
import { solve } from '../../src/solver/search.js';

/** For a longer run: FREECELL_PEER_POSITIONS=5000. */
const POSITIONS = Number(process.env.FREECELL_PEER_POSITIONS ?? 150);

/** Freecell Solver's verdict from its complete scan, or nothing if that takes too long. */
function peerVerdict(position) {
  const options = ['-to', '01ABCDE', '-sp', 'r:tf', '--max-iters', '200000', '--show-exceeded-limits'];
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
  "verdicts on mid-game positions are Freecell Solver's",
  { skip: unlessInstalled('fc-solve', 'freecell-solver-bin') },
  (t) => {
    const random = seededRandom(617);
    const upTo = (most) => 1 + Math.floor(random() * most);
    const tally = { solved: 0, unsolvable: 0 };
    for (let i = 0; i < POSITIONS; i++) {
      // Some good moves and then some careless ones, as a player makes them.
      const start = deal(upTo(1e6));
      const opening = solve(start, { effort: 'quick' }).moves.slice(0, upTo(20));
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
