// Writes positions as people lay out a table. Each choice is made apart from the others, and none knows the reader.
import { seededRandom } from '../../../scripts/random-play.js';
import { formatCard } from '../../../src/engine/rules/card.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { legalMoves } from '../../../src/engine/rules/move.js';
import { cascadesOf, cellsOf, FOUNDATIONS } from '../../../src/engine/rules/pile.js';
import { isWon } from '../../../src/engine/rules/position.js';
import { play, playLine } from '../../../src/engine/rules/step.js';
import { solve } from '../../../src/engine/solver/search.js';
import { FAMILY } from '../rules/arbitraries.js';

export function picker(seed) {
  const random = seededRandom(seed);
  return (...choices) => choices[Math.floor(random() * choices.length)];
}

/** Positions on the way to a win, or from aimless play where none is found at once, under each set of rules. */
export function midGames(deals, pick) {
  return FAMILY.flatMap((rules) =>
    deals.flatMap((number) => {
      const start = deal(number, rules);
      const { steps } = playLine(start, solve(start, { effort: 'quick', maxNodes: 3000 }).moves);
      const positions = steps.map(({ position }) => position);
      for (let position = start, move; positions.length < 12 && (move = pick(...legalMoves(position)));) {
        positions.push((position = play(position, move).position));
      }
      return positions.filter((position) => !isWon(position));
    }),
  );
}

const MARKS = [
  '-',
  '--',
  '---',
  '----',
  '..',
  '.',
  '_',
  '__',
  '[]',
  '[ ]',
  '**',
  'xx',
  '·',
  '?',
  '##',
  'empty',
];

const TABLES = {
  spaces: { between: ' ' },
  wide: { between: '  ' },
  wider: { between: '   ' },
  tabs: { between: '\t', isDelimited: true },
  commas: { between: ',', isDelimited: true },
  prose: { between: ', ', isDelimited: true },
  semicolons: { between: ';', isDelimited: true },
  bars: { between: ' | ', isDelimited: true },
  markdown: { between: ' | ', left: '| ', right: ' |', isDelimited: true, rule: ['|', '---', '|', '|'] },
  ascii: {
    between: ' | ',
    left: '| ',
    right: ' |',
    isDelimited: true,
    rule: ['+', '----', '+', '+'],
    isBoxed: true,
  },
  box: { between: '│', left: '│', right: '│', isDelimited: true, rule: ['┌', '──', '┬', '┐'], isBoxed: true },
};

export function chooseStyle(pick) {
  const inRows = pick(true, false);
  return {
    inRows,
    ten: pick('T', '10'),
    suits: pick('CDHS', 'CDHS', 'cdhs', '♣♦♥♠'),
    table: pick('spaces', 'spaces', 'spaces', 'spaces', ...Object.keys(TABLES)),
    padding: pick('padEnd', 'padStart', 'padEnd', 'none'),
    gap: pick('', '', '', '', ...MARKS),
    fillsOut: pick(true, false),
    leavesOutEmpties: pick(false, false, false, false, false, true),
    numbering: pick(
      '',
      '',
      '',
      '',
      '#:',
      '#.',
      '#)',
      '#',
      ...(inRows ? ['Row #:', 'R#'] : [':', 'Col #:', 'Cascade #', '@:', 'Column @']),
    ),
    firstNumber: pick(1, 1, 1, 0),
    roomAfterLabel: pick(0, 0, 0, 4),
    cardsUnderNumber: !inRows && pick(false, false, false, true),
    header: inRows ? pick('', '', '#', 'C#') : '',
    heading: pick('', '', '', 'Tableau:', 'Cascades', 'Columns:'),
    places: pick(
      'beside',
      'beside',
      'beside',
      'under',
      'one line',
      'side by side',
      'bare line',
      'bare lines',
    ),
    where: pick('above', 'above', 'below', 'around'),
    homeFirst: pick(true, false),
    labels: pick(
      ['Free cells:', 'Foundations:'],
      ['Cells:', 'Home:'],
      ['FC', 'Foundation'],
      ['FREE CELLS', 'HOME'],
    ),
    emptyPlaces: pick('marked', 'marked', 'left out', 'blank'),
    dropsEmptyLabel: pick(true, false),
    homeAs: pick('top', 'top', 'suit-rank'),
    blankBetween: pick(true, false),
    doubleSpaced: pick(false, false, false, false, false, true),
    title: pick('', '', 'Can this be won?', 'Game 24\n'),
    closing: pick('', '', '', '\nThanks for any help'),
    indent: pick('', '', '', '  ', '    '),
    ending: pick('', '\n', '\n', '\n\n'),
    lineEnd: pick('\n', '\r\n'),
  };
}

const nameOf = (card, { ten, suits }) => formatCard(card)[0].replace('T', ten) + suits[card % 4];

function writeTable({ rules, piles }, style) {
  const { inRows, gap, numbering } = style;
  const { between, left = '', right = '', isDelimited, rule, isBoxed } = TABLES[style.table];
  let cascades = cascadesOf(rules).map((pile) => ({
    number: pile,
    names: piles[pile].map((card) => nameOf(card, style)),
  }));
  if (style.leavesOutEmpties && !inRows) cascades = cascades.filter(({ names }) => names.length);
  const depth = Math.max(...cascades.map(({ names }) => names.length));
  const lines = inRows
    ? Array.from({ length: depth }, (_, number) => ({
        number,
        names: cascades.map(({ names }) => names[number]),
      }))
    : cascades.map(({ number, names }) => ({
        number,
        names: Array.from({ length: depth }, (_, at) => names[at]),
      }));

  const width = Math.max(
    style.ten.length + 1,
    gap.length,
    style.header.length + 1 - Number(rules.cascades < 10),
  );
  // Unpadded text with no mark and no separator cannot show a gap, so its writer closes it up.
  const closesUp = style.padding === 'none' && !gap && !isDelimited;
  const pad = (text) =>
    style.padding === 'none' || style.table === 'tabs' ? text : text[style.padding](width);
  const labelOf = (number) =>
    numbering.replace('#', number + style.firstNumber).replace('@', 'ABCDEFGHIJ'[number]);
  const labelWidth = labelOf(lines.length - 1).length + style.roomAfterLabel;
  const join = (label, fields) => {
    const all = [
      ...(numbering && !style.cardsUnderNumber ? [label.padEnd(labelWidth)] : []),
      ...fields.map(pad),
    ];
    return left + all.join(between) + right;
  };
  const written = lines.flatMap(({ number, names }) => {
    const end = style.fillsOut || right ? names.length : names.findLastIndex(Boolean) + 1;
    const kept = closesUp ? names.filter(Boolean) : names.slice(0, end);
    const fields = (kept.length || !gap ? kept : [undefined]).map((name) => name ?? gap);
    const text = join(labelOf(number), fields).replace(style.fillsOut ? /$/ : / +$/, '');
    return style.cardsUnderNumber && numbering ? [labelOf(number), text] : [text];
  });

  const ruled = rule && rule[0] + lines[0].names.map(() => rule[1]).join(rule[2]) + rule[3];
  const header =
    style.header &&
    join(
      '',
      cascades.map(({ number }) => style.header.replace('#', number + 1)),
    );
  const body = style.doubleSpaced && !rule ? written.flatMap((line) => ['', line]).slice(1) : written;
  return [isBoxed ? ruled : [], header ? [header, ruled ?? []] : [], body, isBoxed ? ruled : []].flat(2);
}

function writePlaces({ rules, piles }, style) {
  const { between, right } = TABLES[style.table];
  const separator = right ? ' ' : between;
  const list = (names) => {
    if (style.emptyPlaces === 'left out') return names.filter(Boolean).join(separator);
    return names
      .map((name) => name ?? (style.emptyPlaces === 'marked' ? style.gap || '-' : '  '))
      .join(separator);
  };
  const tops = (places) => places.map((pile) => piles[pile].slice(-1).map((card) => nameOf(card, style))[0]);
  const homes =
    style.homeAs === 'top'
      ? tops(FOUNDATIONS)
      : FOUNDATIONS.map((pile, suit) => `${'CDHS'[suit]}-${'0A23456789TJQK'[piles[pile].length]}`);
  const parts = [tops(cellsOf(rules)), homes]
    .map((names, index) => ({
      label: style.labels[index],
      cards: list(names),
      isEmpty: !names.some(Boolean),
    }))
    .filter(({ isEmpty }) => !isEmpty || !style.dropsEmptyLabel);
  if (style.homeFirst) parts.reverse();

  const column = Math.max(14, parts[0]?.cards.length) + 3;
  const across = (texts) => (texts.length > 1 ? texts[0].padEnd(column) + texts[1] : texts.join(''));
  const blocks = {
    beside: parts.map(({ label, cards }) => [`${label} ${cards}`]),
    under: parts.map(({ label, cards }) => [label, cards]),
    'one line': [[parts.map(({ label, cards }) => `${label} ${cards}`).join('   ')]],
    'side by side': [[across(parts.map(({ label }) => label)), across(parts.map(({ cards }) => cards))]],
    'bare line': [[parts.map(({ cards }) => cards).join(separator)]],
    'bare lines': parts.map(({ cards }) => [cards]),
  }[style.places];
  return blocks.map((lines) => lines.map((line) => line.trimEnd())).filter((lines) => lines.some(Boolean));
}

export function writeBoard(position, style) {
  const places = writePlaces(position, style);
  const above = { above: places.length, below: 0, around: 1 }[style.where];
  const parts = [
    places.slice(0, above).flat(),
    [style.heading || [], writeTable(position, style)].flat(),
    places.slice(above).flat(),
  ];
  const board = parts
    .filter((lines) => lines.length)
    .map((lines) => lines.map((line) => line && style.indent + line).join('\n'))
    .join(style.blankBetween ? '\n\n' : '\n');
  return ([style.title || [], board, style.closing || []].flat().join('\n') + style.ending).replaceAll(
    '\n',
    style.lineEnd,
  );
}
