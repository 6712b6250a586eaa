// A player at one daily puzzle, which a friend's link may open, beside a model of it: a few plain counts.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bestOfDay } from '../../../src/features/archive/month.ts';
import { challengeOf } from '../../../src/features/challenge/challenge.ts';
import { writeLink } from '../../../src/features/challenge/module.ts';
import { outcomeOf } from '../../../src/features/challenge/race.ts';
import { readToken, writeToken } from '../../../src/features/challenge/token.ts';
import { rowsByTries } from '../../../src/features/records/tries.ts';
import { sharedScore } from '../../../src/table/puzzle/result.ts';
import { parseDay } from '../../../src/engine/deals/day.ts';
import { createDevice, idle, words } from '../../game/rig.js';

// The puzzle of this Monday, a win of it, and three moves that do not win.
export const MONDAY = '2027-01-04T12:00Z';
export const DAILY = { puzzle: true, daily: true };
export const WIN = ['5a', '58', '71'];
export const MISS = ['15', '3h', '6h'];

const DAY = parseDay('2027-01-04');
const FRIEND = { hints: 1, tries: 2 };
const LINK = writeToken({
  ...{ variant: 'puzzle', cells: 1, dealNumber: 802992, day: DAY },
  ...{ elapsedMs: 1, score: FRIEND, moves: WIN },
});

/** What the link, the shared text, a friend's comparison and Records say of the solved puzzle on the table. */
export async function toldOf({ snapshot, library }) {
  const { result } = snapshot;
  const token = writeLink(result, snapshot);
  const challenge = challengeOf(snapshot);
  const { picture, score, help } = sharedScore(words, snapshot, result);
  return {
    token,
    ...readToken(token).score,
    shared: [picture, ...score, help.hints],
    verdict: challenge && outcomeOf(snapshot, result, challenge).key,
    rows: rowsByTries(await library.list()),
  };
}

/** `played` counts every try, and `solved` is what the first solving took. */
const FRESH = { played: 0, hints: 0, solved: null };

class Player {
  device = createDevice(MONDAY);
  model = FRESH;

  async open(link) {
    this.game?.close();
    this.link = link;
    this.game = await this.device.open({ ...DAILY, links: true }, { link });
  }

  /** Plays a try from its first move. */
  async try(moves) {
    const { game } = this;
    if (game.state.moveCount) await game.run('restart');
    game.play(moves);
    await idle();
    this.model = { ...this.model, played: this.model.played + 1 };
  }

  noteHint() {
    this.model = { ...this.model, hints: this.model.hints + 1 };
  }
}

const ACTS = {
  fail: (player) => player.try(MISS),
  async failAndUndoAll(player) {
    await player.try(MISS);
    while (await player.game.run('undo'));
    await player.try(MISS);
  },
  async solve(player) {
    await player.try(WIN);
    const { played: tries, hints, solved } = player.model;
    player.model = { ...player.model, solved: solved ?? { tries, hints } };
  },
  async askAfterWrongMove(player) {
    await player.try(MISS.slice(0, 1));
    await player.game.hint();
    player.noteHint();
  },
  async seeAnswerInOtherTab(player) {
    await player.try(MISS);
    const other = await player.device.open(DAILY);
    await other.run('restart');
    await other.run('solution');
    other.close();
    player.noteHint();
  },
  async slip({ game }) {
    await game.run('newGame');
    assert.equal(await game.run('goBack'), true);
  },
  reload: (player) => player.open(),
  openLink: (player) => player.open(LINK),
  async delete(player) {
    await ACTS.solve(player);
    const [saved] = await player.game.library.list();
    await player.game.run({ type: 'deleteGame', saved });
    player.model = FRESH;
  },
};

function verdictOf({ hints, tries }) {
  if (hints !== FRIEND.hints) return hints < FRIEND.hints ? 'challengeFewerHints' : 'challengeMoreHints';
  if (tries !== FRIEND.tries) return tries < FRIEND.tries ? 'challengeFewerTries' : 'challengeMoreTries';
  return 'challengeEven';
}

async function check({ game, link, model: { played, solved } }, verdicts) {
  const { stats, state } = game;
  const count = solved ? 1 : 0;
  assert.deepEqual(
    [stats.played, stats.won, stats.winStreak, stats.dailyStreak],
    [played, count, count, count],
  );
  const games = await game.library.list();
  assert.equal(bestOfDay(DAY, games)?.mark, solved ? 'dayWon' : played ? 'dayBegun' : undefined);
  assert.deepEqual(rowsByTries(games), solved ? [solved.hints ? 4 : Math.min(solved.tries - 1, 3)] : []);
  if (state.status !== 'won') return;
  const { tries, hints, shared, verdict } = await toldOf(game);
  const squares = '🟥'.repeat(Math.min(tries, 10) - 1) + (hints ? '🟨' : '🟩');
  assert.deepEqual({ tries, hints }, solved);
  assert.deepEqual(shared, [`Win in 3 ${squares}`, tries > 1 ? `${tries} tries` : '1 try', hints]);
  assert.equal(verdict, link && verdictOf(solved));
  verdicts.add(verdict);
}

/** Runs seeded sequences of acts. Resolves with the verdicts that the friend's link came to. */
export async function runPuzzleModel(runs) {
  const verdicts = new Set();
  const names = fc.array(fc.constantFrom(...Object.keys(ACTS), 'solve', 'openLink'), {
    maxLength: 12,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(names, async (sequence) => {
      const player = new Player();
      await player.open();
      for (const name of sequence) {
        await ACTS[name](player);
        await check(player, verdicts);
      }
    }),
    { ...runs, unbiased: true, includeErrorInReport: true },
  );
  return verdicts;
}
