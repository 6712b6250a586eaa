// Hosts' code depends on every name here. Add to these lists with care; taking from them breaks someone.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { dist, root } from '../../scripts/paths.js';

const readJson = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
const sorted = (names) => names.trim().split(/\s+/).sort();
const assertNames = (items, expected) =>
  assert.deepEqual(items.map(({ name }) => name).sort(), sorted(expected));

const STYLING = `--freecell-table-background --freecell-text-color --freecell-accent-color
  --freecell-card-background --freecell-card-red --freecell-card-black --freecell-card-radius
  --freecell-move-duration --freecell-panel-background --freecell-panel-text-color`;

const ELEMENTS = {
  'freecell-game': {
    attributes:
      'deal-number daily puzzle date board variant cells level time-zone schedule without defaults links share-url theme lang storage-key sync-url',
    writable:
      'dealNumber daily puzzle date board variant cells level timeZone schedule without defaults links shareUrl theme storageKey syncUrl',
    readonly: 'ready state stats',
    methods:
      'newGame restart move undo redo hint pause resume openPanel closePanel exportData importData addPhrases',
    events: 'start action move win deal undo hint share statechange save sync invalid-input',
    cssParts: 'table toolbar button stats message dialog card placeholder',
    cssProperties: STYLING,
    slots: 'header footer result',
  },
  'freecell-solver': {
    attributes: 'deal-number board variant cells replay theme lang',
    writable: 'dealNumber board variant cells replay theme step',
    readonly: 'status moves',
    events: 'solve step invalid-input',
    cssParts: 'table toolbar button message card placeholder',
    cssProperties: STYLING,
    slots: 'header footer',
  },
  'freecell-teaser': {
    attributes: 'href puzzle variant cells level time-zone schedule theme lang storage-key',
    writable: 'href puzzle variant cells level timeZone schedule theme storageKey',
    readonly: 'state',
    methods: 'addPhrases',
    events: 'statechange',
    cssProperties: STYLING.replace(/--freecell-(card-radius|move-duration)/g, ''),
  },
};

test('the manifest describes the three elements’ public API and nothing else', () => {
  const declarations = readJson('custom-elements.json').modules.flatMap((module) => module.declarations);
  assert.deepEqual(
    declarations.map(({ tagName }) => tagName),
    Object.keys(ELEMENTS),
  );
  for (const { tagName, members, attributes, events, cssParts, cssProperties, slots } of declarations) {
    const groups = Object.entries({
      attributes,
      writable: members.filter(({ kind, readonly }) => kind === 'field' && !readonly),
      readonly: members.filter(({ readonly }) => readonly),
      methods: members.filter(({ kind }) => kind === 'method'),
      events,
      cssParts,
      cssProperties,
      slots,
    });
    for (const [group, items] of groups) {
      const expected = ELEMENTS[tagName][group];
      if (expected) assertNames(items, expected);
      else assert.deepEqual(items, []);
      for (const { name, description } of items)
        assert.ok(description, `${tagName} does not describe ${name}`);
    }
  }
});

test('the export map has these entries, and the CDNs get the script', () => {
  const { exports, unpkg, jsdelivr, customElements } = readJson('package.json');
  assert.deepEqual(
    Object.keys(exports).sort(),
    sorted(
      `. ./lazy ./engine ./screenshots ./react ./teaser ./dist/freecell-teaser.js ./style.css ./locales/* ./dist/freecell-game.js ./dist/freecell-game.css
      ./dist/freecell-screenshots.js ./dist/module/* ./dist/embed.html ./custom-elements.json ./package.json`,
    ),
  );
  assert.deepEqual([unpkg, jsdelivr], ['./dist/freecell-game.js', './dist/freecell-game.js']);
  assert.equal(customElements, 'custom-elements.json');
});

function exportsOf(entry) {
  const file = join(dist, 'types', `${entry}.d.ts`);
  const program = ts.createProgram([file], { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
}

test('the entries export these values and types', () => {
  assertNames(
    exportsOf('index'),
    `FreecellGame FreecellSolver FreecellGameEventMap FreecellSolverEventMap Theme GameState GameStats
    GameStatus SolverStatus DealDetail InvalidInputDetail MoveDetail SolveDetail StepDetail UndoDetail WinDetail
    DealReason ActionDetail StartDetail HintDetail ShareDetail SyncDetail Level Variant PanelName Phrase PhraseKey Phrases`,
  );
  assertNames(exportsOf('screenshots'), 'readScreenshot ScreenshotError');
  assertNames(exportsOf('react'), 'FreecellGame FreecellSolver FreecellTeaser');
  assertNames(exportsOf('teaser'), 'FreecellTeaser FreecellTeaserEventMap TeaserState');
  assertNames(
    exportsOf('engine'),
    `deal findDeal parseBoard parseMoves formatBoard replay review solve difficulty dailyDeal puzzle dailyPuzzle drawBoard
    BoardError MoveError Position Layout Effort SolveStatus Variant Level RulesOptions DailyOptions`,
  );
});

test('the script and the seven languages are ASCII', () => {
  const languages = readdirSync(join(dist, 'locales')).sort();
  assert.deepEqual(languages, sorted('ar.js de.js es.js fr.js ja.js pt.js zh.js'));
  for (const file of ['freecell-game.js', ...languages.map((name) => `locales/${name}`)]) {
    assert.ok(
      readFileSync(join(dist, file)).every((byte) => byte < 128),
      `${file} is not ASCII`,
    );
  }
});
