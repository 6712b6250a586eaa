import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as engine from '../../../src/engine.ts';
import { blankDraft, withReading, withText } from '../../../src/host/solver-page/draft.ts';
import { framesOf } from '../../../src/table/playback/frames.ts';
import { inputsOf, isChange, readSolverRequest } from '../../../src/host/solver-page/request.ts';
import { singleCardSteps } from '../../../src/table/playback/single-cards.ts';
import { SolverSession } from '../../../src/host/solver-page/solver-session.ts';
import { formatView, parseView } from '../../../src/host/solver-page/view.ts';
import { candidatesOf } from '../../../src/engine/puzzles/candidates.ts';
import { MISHAPS, unnumbered } from '../../engine/readers/mishaps.js';
import { deal } from '../../../src/engine/rules/deal.ts';
import { legalMoves } from '../../../src/engine/rules/move.ts';
import { rulesOf } from '../../../src/engine/rules/rules.ts';
import { play, playLine, positionAfter } from '../../../src/engine/rules/step.ts';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.ts';

const WIN = engine.solve(engine.deal(1), { effort: 'quick' }).moves;
const DEAL_1 = formatBoard(deal(1));
const DOUBTFUL = `FC: 6H\n${DEAL_1.split('\n').slice(2).join('\n').replaceAll(': ', '').replace(' 6H', '')}`;
const solved = (moves = WIN, more) => ({ status: 'solved', moves, ...more });

const request = (given) => readSolverRequest(given, blankDraft());

/** A session whose searches wait for `answer`. */
function open(given, onEvent) {
  const searches = [];
  const events = [];
  const hear = (event) => (events.push(event), onEvent?.(event, session));
  const session = new SolverSession(
    (position, effort, options) =>
      new Promise((resolve) => searches.push({ position, effort, resolve, ...options })),
    {
      redraw() {},
      emit: (type, detail) => hear({ type, ...detail }),
      refuse: ({ attribute, value }) => hear({ type: 'invalid-input', attribute, value }),
    },
  );
  if (given) {
    session.load(request(given));
    void session.solve();
  }
  const answer = async (verdict, index = -1) => searches.at(index).resolve(verdict);
  return { session, searches, events, answer, said: () => session.messages.map(({ key }) => key) };
}

describe('the solver session', () => {
  it('solves a deal under the rules asked for, once however often it is told to', async () => {
    const { session, searches, events, answer } = open({ dealNumber: '#1', variant: 'Bakers', cells: '6' });
    void session.solve();
    assert.deepEqual(
      [session.status, searches.map(({ position }) => position)],
      ['solving', [deal(1, rulesOf('bakers', 6))]],
    );
    await answer({ status: 'unsolvable', moves: [] });
    assert.deepEqual(events, [{ type: 'solve', dealNumber: 1, status: 'unsolvable', moves: [] }]);
  });

  it('reports progress, and ignores the answer to a search that was cancelled', async () => {
    const { session, searches, events, answer, said } = open({ dealNumber: 1 });
    searches[0].onProgress(500);
    assert.deepEqual(said(), ['thinking', 'searched']);
    session.cancel();
    await answer(solved());
    assert.deepEqual([searches[0].signal.aborted, session.status, events], [true, 'idle', []]);
  });

  it('goes to a step that was set early, unless a listener chooses another', async () => {
    for (const [onEvent, step] of [
      [undefined, 5],
      [({ type }, session) => type === 'solve' && (session.step = 2), 2],
    ]) {
      const { session, answer } = open({ dealNumber: 1 }, onEvent);
      session.step = 5;
      await answer(solved());
      assert.equal(session.step, step);
    }
  });

  it('drops the answer when the board is edited, but not when the caret moves', async () => {
    const { session, answer } = open({ dealNumber: 1 });
    await answer({ status: 'unsolvable', moves: [] });
    session.point({ pile: 2, depth: 1 });
    assert.equal(session.status, 'unsolvable');
    session.edit(withText(session.draft, '2'));
    assert.equal(session.status, 'idle');
  });

  for (const [given, attribute, value] of [
    [{ dealNumber: 1.5 }, 'deal-number', 1.5],
    [{ board: '617' }, 'board', '617'],
    [{ board: DOUBTFUL }, 'board', DOUBTFUL],
    [{ dealNumber: 1, variant: 'klondike' }, 'variant', 'klondike'],
    [{ dealNumber: 1, variant: 'seahaven', cells: 2 }, 'cells', 2],
  ]) {
    it(`refuses ${attribute} ${JSON.stringify(value).slice(0, 12)} without a search`, () => {
      const { session, searches, events } = open(given);
      assert.deepEqual(
        [session.status, searches, events],
        ['invalid', [], [{ type: 'invalid-input', attribute, value }]],
      );
    });
  }

  it('asks the visitor about doubtful text, and solves the reading that they choose', () => {
    const { session, searches, said } = open();
    session.edit(withText(session.draft, DOUBTFUL));
    void session.solve();
    assert.deepEqual([session.status, searches, said()], ['idle', [], ['boardAmbiguous', 'askReading']]);
    const reading = session.draft.readings[1];
    session.edit(withReading(session.draft, reading));
    void session.solve();
    assert.deepEqual(searches[0].position, reading.position);
    assert.equal(session.entered.board, `${formatBoard(reading.position)}\nBuried card first`);
  });
});

describe('text that draws a question for its cards or its cells', () => {
  const BACKWARDS = MISHAPS['cascades backwards'](deal(1));
  const puzzle = candidatesOf(1).next().value;

  it('is solved as the visitor chooses, and what they chose is not asked again', () => {
    for (const [text, index, meant] of [
      [BACKWARDS, 0, DEAL_1],
      [BACKWARDS, 1, BACKWARDS],
      [formatBoard(puzzle), 0, formatBoard(puzzle)],
      [formatBoard(puzzle), 1, formatBoard({ ...puzzle, rules: rulesOf('freecell') })],
    ]) {
      const { session, searches } = open({ board: text });
      assert.deepEqual([session.status, searches, formatView(session.view)], ['invalid', [], 'check']);
      session.edit(withReading(session.draft, session.draft.readings[index]));
      const again = open(session.entered);
      assert.equal(formatBoard(again.searches[0].position), meant);
    }
  });

  it('is taken as written from a link of ours, unless that was made while the question was open', () => {
    for (const [view, status] of [
      [null, 'idle'],
      ['check', 'invalid'],
    ]) {
      const { session } = open({ board: BACKWARDS });
      session.view = parseView(view);
      assert.equal(session.status, status);
      if (!view) assert.equal(formatBoard(session.draft.start), BACKWARDS);
    }
  });

  it('is not asked about its cells when the host has given them', () => {
    assert.equal(open({ board: formatBoard(puzzle), cells: 4 }).session.status, 'solving');
  });
});

describe('a position that cannot be won', () => {
  async function lose(given) {
    const opened = open(given);
    await opened.answer({ status: 'unsolvable', moves: [] });
    return [opened.said(), opened.session.dealBehind];
  }
  const after = (number, count) => {
    const { moves } = engine.solve(engine.deal(number), { effort: 'quick' });
    return playLine(deal(number), moves.slice(0, count)).steps.at(-1).position;
  };

  it('says to undo, and names its deal, however large or far on', async () => {
    const cleared = playLine(
      deal(1),
      '4a 7b 74 7c 47 24 34 87 82 84 63 63 12 14 8h 8h 1d 1h 61 56 86'.split(' '),
    );
    for (const [position, number] of [
      [after(617, 8), 617],
      [after(8_000_000_000, 1), 8_000_000_000],
      [cleared.steps.at(-1).position, 1],
      [unnumbered(after(617, 8)), undefined],
    ]) {
      assert.deepEqual(await lose({ board: formatBoard(position) }), [
        ['unsolvable', 'undoAndRetry'],
        number,
      ]);
    }
  });

  it('has nothing to undo if it is the deal itself', async () => {
    assert.deepEqual(await lose({ dealNumber: 11982 }), [['unsolvable'], undefined]);
  });
});

it('a deal may be typed with its name', () => {
  for (const text of ['Deal 617', 'Game #617', 'FreeCell deal 617', 'Deal 617 is on the table.'])
    assert.deepEqual(withText(blankDraft(), text).start, deal(617), text);
});

describe('a replay', () => {
  it('goes when other cards are typed, and comes back with its own', () => {
    const { session } = open({ dealNumber: 1, replay: '6a 6b' });
    session.edit(withText(session.draft, '2'));
    assert.equal(session.isReplay, false);
    session.edit(withText(session.draft, '1'));
    assert.equal(session.replay, '6a 6b');
  });

  it('goes with its deal even once it has been edited, and comes back as it was left', () => {
    const { session, searches } = open({ dealNumber: 1, replay: '6a 6b' });
    session.edit(session.draft, '6a 6b 1b');
    session.edit(withText(session.draft, '2'));
    void session.solve();
    assert.deepEqual([session.isReplay, searches.at(-1).position], [false, deal(2)]);
    session.edit(withText(session.draft, '1'));
    assert.equal(session.replay, '6a 6b 1b');
  });

  it('waits for its cards if it is pasted first', () => {
    const { session } = open();
    session.edit(session.draft, '6a 6b');
    session.edit(withText(session.draft, '1'));
    assert.equal(session.replay, '6a 6b');
  });

  it('is recognised in the board’s field, and is then played on the board that it was pasted over', () => {
    for (const moves of ['6a 6b', WIN.join(' ')]) {
      const { session, said } = open({ dealNumber: 1 });
      session.edit(withText(session.draft, moves));
      assert.deepEqual([session.misplaced, said()], ['moves', ['boardIsMoves']]);
      session.swapFields();
      void session.solve();
      assert.deepEqual([session.draft.text, session.moves.join(' ')], ['1', moves]);
    }
  });

  it('is told from a board in its own field, which can be taken as the board', () => {
    const { session, said } = open();
    session.edit(session.draft, DEAL_1);
    assert.deepEqual([session.misplaced, said()], ['board', ['movesAreBoard']]);
    session.swapFields();
    assert.deepEqual([session.draft.start, session.replay, session.misplaced], [deal(1), '', undefined]);
  });

  it('holds its own moves at once, and then the verdict on the start', async () => {
    const { session, events, answer } = open({ dealNumber: 1, replay: '1. 6A, 2. 6B' });
    assert.deepEqual([session.status, session.moves], ['solving', ['6a', '6b']]);
    await answer(solved());
    assert.deepEqual(events, [{ type: 'solve', dealNumber: 1, status: 'solved', moves: ['6a', '6b'] }]);
  });

  it('names a bad move, and keeps those before it', async () => {
    const replay = '6a 6b 1a 2c';
    const { session, events, answer, said } = open({ dealNumber: 1, replay });
    await answer(solved());
    assert.deepEqual(events[0], { type: 'invalid-input', attribute: 'replay', value: replay });
    assert.deepEqual([said(), session.messages[0].number], [['badMove', 'cellTaken'], 3]);
    session.step = 9;
    assert.deepEqual([session.status, session.moves, session.step], ['solved', ['6a', '6b'], 2]);
  });
});

describe('the shortest win', () => {
  async function lookForShortest() {
    const opened = open({ dealNumber: 1 });
    await opened.answer(solved());
    opened.session.step = 3;
    opened.events.length = 0;
    void opened.session.findShortest();
    assert.deepEqual([opened.searches[1].effort, opened.session.status], ['shortest', 'solved']);
    return opened;
  }

  it('is called so only with a proof', async () => {
    for (const [verdict, key] of [
      [solved(WIN, { atLeast: WIN.length }), 'noShorterWin'],
      [solved(WIN, { atLeast: WIN.length - 1 }), 'noWinBelow'],
      [{ status: 'unknown', moves: [] }, 'noWinBelow'],
    ]) {
      const { session, answer, said } = await lookForShortest();
      await answer(verdict);
      assert.deepEqual([said(), session.step, session.mayBeShorter], [['solved', key], 3, false]);
    }
  });

  it('replaces a longer solution, from its start', async () => {
    const { session, events, answer, said } = await lookForShortest();
    const { moves } = engine.solve(engine.deal(1));
    await answer(solved(moves, { atLeast: moves.length }));
    assert.deepEqual(
      events.map(({ type }) => type),
      ['step', 'solve'],
    );
    assert.deepEqual([session.moves, session.step, said()], [moves, 0, ['solved', 'noShorterWin']]);
  });

  it('comes back from its view with the same sentence and step, and shows no other solution first', async () => {
    for (const moves of [WIN, engine.solve(engine.deal(1)).moves]) {
      const verdict = solved(moves, { atLeast: moves.length });
      const first = await lookForShortest();
      await first.answer(verdict);
      first.session.step = 5;

      const { session, answer, events } = open({ dealNumber: 1 });
      session.step = 5;
      session.view = parseView(formatView(first.session.view));
      await answer(solved());
      assert.deepEqual([session.status, session.moves, events], ['solving', [], []]);
      await answer(verdict);
      assert.deepEqual([session.messages, session.moves, session.step], [first.session.messages, moves, 5]);
    }
  });

  it('leaves the solution as it was when cancelled', async () => {
    const { session } = await lookForShortest();
    session.cancel();
    assert.deepEqual(
      [session.status, session.moves, session.step, session.mayBeShorter],
      ['solved', WIN, 3, true],
    );
    assert.equal(formatView(session.view), null);
  });
});

describe("a host's request", () => {
  it('changes with the cards, the rules or the moves, but not with their spelling or the cards taken away', () => {
    const changes = (given) => isChange(request({ dealNumber: 1 }), request(given));
    const same = [{ dealNumber: '01', variant: 'freecell', cells: 4 }, {}];
    const other = [{ dealNumber: 2 }, { dealNumber: 1, cells: 3 }, { dealNumber: 1, replay: '6a' }];
    assert.deepEqual(
      [same.map(changes), other.map(changes)],
      [
        [false, false],
        [true, true, true],
      ],
    );
  });

  it('does not have its board read again when something else changes', () => {
    const first = request({ board: DEAL_1 });
    const next = (given) => readSolverRequest({ board: DEAL_1, ...given }, blankDraft(), first).draft;
    assert.equal(next({ theme: 'dark', replay: '6a' }), first.draft);
    assert.equal(next({ cells: 2 }).rules.cells, 2);
  });

  it('can be written as attributes, without what is standard', () => {
    assert.deepEqual(inputsOf(request({ dealNumber: '617' }).draft, ''), {
      dealNumber: '617',
      variant: null,
      cells: null,
      replay: '',
    });
    const { draft } = request({ board: DEAL_1, variant: 'bakers', cells: 0 });
    assert.deepEqual(inputsOf(draft, '6a'), {
      board: DEAL_1,
      variant: 'bakers',
      cells: 0,
      replay: '6a',
    });
  });
});

describe('runs, one card at a time,', () => {
  for (const [variant, cells] of [
    ['freecell', 4],
    ['freecell', 2],
    ['bakers', 5],
    ['eight-off'],
    ['seahaven'],
  ]) {
    it(`are legal and end where the run does, in ${variant} ${cells ?? ''}`, () => {
      let runs = 0;
      for (const number of [2, 3, 5]) {
        const start = deal(number, rulesOf(variant, cells));
        const { moves } = engine.solve(engine.deal(number, { variant, cells }), {
          effort: 'quick',
          maxNodes: 20_000,
        });
        for (const { position } of framesOf(start, playLine(start, moves).steps, false)) {
          for (const move of legalMoves(position).filter(({ count }) => count > 1)) {
            const whole = play(position, move);
            const singles = singleCardSteps(position, whole).map(({ notation }) => notation);
            const { steps, refusal } = playLine(position, singles);
            assert.deepEqual([refusal, positionAfter(position, steps)], [undefined, whole.position]);
            assert.ok(steps.every(({ count }) => count === 1));
            runs++;
          }
        }
      }
      assert.ok(runs > 5, `${runs} runs`);
    });
  }
});
