import { expect } from '@open-wc/testing';
import { DEAL_1 } from '../../support/element/boards.js';
import { activate, press, touch } from '../../support/element/input.js';
import { answered, mountSolver, place, recordEvents } from '../../support/element/mount.js';
import { afterTest, painted, rendered, until } from '../../support/element/page.js';
import {
  boardOnScreen,
  boxOf,
  control,
  controls,
  find,
  findAll,
  hasControl,
  isInside,
  nameOf,
  pile,
  textOf,
} from '../../support/element/screen.js';
import { choose } from '../../support/element/states.js';

const CONFIRM = 'Yes, that is it';
const SMALL = { style: 'width: 320px; height: 516px; --freecell-move-duration: 0s' };
const VIEW = Symbol.for('freecell-solver-view');
const READER = Symbol.for('freecell-game-screenshots');

/** Deal 1, with two cards taken for each other. */
const MISREAD_BOARD = DEAL_1.replace(/JD|JH/g, (card) => (card === 'JD' ? 'JH' : 'JD'));
const MISREAD = {
  cells: [],
  foundations: [],
  cascades: MISREAD_BOARD.split('\n')
    .slice(2)
    .map((line) => line.split(' ').slice(1)),
  doubtful: ['JD', 'JH'],
  boxes: { JH: { x: 10, y: 20, width: 40, height: 30 }, JD: { x: 300, y: 140, width: 40, height: 30 } },
};

function useReader(reader) {
  window[READER] = reader;
  afterTest(() => delete window[READER]);
}

async function pictureOf(width = 400, height = 800) {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d');
  return new File([await canvas.convertToBlob()], 'shot.png', { type: 'image/png' });
}

function holding(file, text) {
  const transfer = new DataTransfer();
  transfer.items.add(file);
  if (text) transfer.setData('text/plain', text);
  return transfer;
}

const BUBBLING = { bubbles: true, composed: true, cancelable: true };
const paste = (target, ...held) =>
  target.dispatchEvent(new ClipboardEvent('paste', { ...BUBBLING, clipboardData: holding(...held) }));
const WAYS = {
  chosen(solver, file) {
    const input = Object.assign(find(solver, '[type=file]'), { files: holding(file).files });
    input.dispatchEvent(new Event('change'));
  },
  pasted: (_, file) => paste(document.body, file),
  dropped: (solver, file) =>
    find(solver, '.form').dispatchEvent(new DragEvent('drop', { ...BUBBLING, dataTransfer: holding(file) })),
};

const newsOf = (solver) => textOf(find(solver, '.picture-news'));

async function withPicture(attributes, way = WAYS.chosen) {
  useReader(async () => MISREAD);
  const solver = await mountSolver(attributes);
  await until(() => hasControl(solver, 'Choose a screenshot'));
  way(solver, await pictureOf());
  await until(() => hasControl(solver, CONFIRM));
  await painted();
  return solver;
}

describe('a screenshot on the solver’s page', () => {
  for (const [name, way] of Object.entries(WAYS)) {
    it(`can be ${name}, and gets no verdict until the table is said to match`, async () => {
      const events = recordEvents(document);
      const solver = await withPicture({}, way);
      expect([boardOnScreen(solver), solver.status, events, hasControl(solver, 'Solve')]).to.eql([
        MISREAD_BOARD,
        'idle',
        [],
        false,
      ]);
      await choose(solver, CONFIRM);
      expect((await answered(solver)).status).to.equal('solved');
    });
  }

  it('has its doubtful cards marked in the picture and on the table, until two taps swap them', async () => {
    const solver = await withPicture();
    const marked = () => [
      findAll(solver, '.doubtful')
        .map(({ dataset }) => dataset.card)
        .sort(),
      findAll(solver, '.picture i').length,
    ];
    expect(marked()).to.eql([['JD', 'JH'], 2]);
    const [picture, mark] = ['canvas', '.picture i'].map((selector) => boxOf(find(solver, selector)));
    expect((mark.left - picture.left) / picture.width).to.be.closeTo(300 / 400, 0.01);
    await touch.tap(solver, 'JH');
    await touch.tap(solver, 'JD');
    expect([solver.board, marked()]).to.eql([DEAL_1, [[], 0]]);
    await choose(solver, 'Undo');
    expect([solver.board, marked()[1]]).to.eql([MISREAD_BOARD, 2]);
  });

  it('is mended from the keyboard, by typing the card that belongs in a place', async () => {
    const solver = await withPicture();
    pile(solver, 'cascade-7').focus();
    await press('Enter', 'Enter', 'j', 'h');
    expect(solver.board).to.equal(DEAL_1);
  });

  it('is beside the editor, or above it on a phone, where it can fill the box', async () => {
    const boxesOf = (solver) => ['.picture-box', 'freecell-table'].map((name) => boxOf(find(solver, name)));
    const wide = await withPicture();
    expect(boxesOf(wide)[0].right).to.be.at.most(boxesOf(wide)[1].left);
    wide.remove();
    const solver = await withPicture(SMALL);
    expect(boxesOf(solver)[0].bottom).to.be.at.most(boxesOf(solver)[1].top);
    const before = boxOf(find(solver, 'canvas')).width;
    await activate(solver, 'Enlarge the screenshot');
    expect([boxesOf(solver)[0].height, boxOf(find(solver, 'canvas')).width > 2 * before]).to.eql([516, true]);
    await press('Escape');
    expect(hasControl(solver, 'Enlarge the screenshot')).to.equal(true);
  });

  it('still gets no verdict after a reload', async () => {
    const { board, [VIEW]: view } = await withPicture();
    const again = await answered(Object.assign(place('freecell-solver'), { board, [VIEW]: view }));
    expect([again.status, hasControl(again, CONFIRM)]).to.eql(['idle', true]);
  });

  it('takes its unconfirmed cards along when it is removed', async () => {
    const solver = await choose(await withPicture(), 'Remove the screenshot');
    expect([solver.board, find(solver, 'canvas'), hasControl(solver, 'Choose a screenshot')]).to.eql([
      null,
      null,
      true,
    ]);
  });

  for (const [name, reader, news] of [
    ['has no table', async () => ({ key: 'noTableInPicture' }), /^No FreeCell table was found/],
    ['meets no reader', undefined, /^It cannot be read here/],
  ]) {
    it(`that ${name} says so, and stays in sight while the cards are tapped in`, async () => {
      useReader(reader);
      const solver = await mountSolver(SMALL);
      WAYS.chosen(solver, await pictureOf());
      await until(() => news.test(newsOf(solver)));
      await choose(solver, 'king of clubs');
      await painted();
      expect(solver.board).to.contain(': KC');
      const needed = [...controls(solver), find(solver, '.picture-box')];
      expect(needed.filter((each) => !isInside(boxOf(each), boxOf(solver))).map(nameOf)).to.eql([]);
      expect(boxOf(find(solver, '.picture-box')).height).to.be.above(110);
    });
  }

  it('that is no picture, or too large, gets a message and costs the board nothing', async () => {
    const solver = await withPicture();
    for (const [file, news] of [
      [new File(['<b>words</b>'], '<b>.png', { type: 'image/png' }), /^“<b>.png” is not a picture/],
      [new File([new Uint8Array(50_000_001)], 'long.png'), /^That picture is too large/],
      [new File([], 'empty.png'), /^“empty.png” is not a picture/],
      [await pictureOf(8000, 5001), /^That picture is too large/],
    ]) {
      WAYS.dropped(solver, file);
      await until(() => news.test(newsOf(solver)));
      expect([boardOnScreen(solver), hasControl(solver, CONFIRM)]).to.eql([MISREAD_BOARD, true]);
    }
  });

  it('that is read late does not replace what the host has asked for since', async () => {
    let answer;
    useReader(() => new Promise((resolve) => (answer = resolve)));
    const solver = await mountSolver();
    WAYS.chosen(solver, await pictureOf());
    await until(() => answer);
    solver.dealNumber = 1;
    await answered(solver);
    answer(MISREAD);
    await rendered();
    await painted();
    expect([solver.status, boardOnScreen(solver), newsOf(solver)]).to.eql(['solved', DEAL_1, '']);
  });

  it('is not taken from a paste elsewhere on the page, nor from one that brings text to the field', async () => {
    const solver = await mountSolver();
    const [field, file] = [control(solver, 'Deal number or board'), await pictureOf()];
    field.focus();
    expect([paste(solver.parentElement, file), paste(field, file, '617'), paste(field, file)]).to.eql([
      true,
      true,
      false,
    ]);
  });
});
