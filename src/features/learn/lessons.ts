import type { PhraseKey } from '../../engine/message.js';
import { type Card, cardOf, RANKS, SUITS } from '../../engine/rules/card.js';
import { legalMoves, type Move } from '../../engine/rules/move.js';
import { FIRST_CELL, isCascade, isCell, isFoundation } from '../../engine/rules/pile.js';
import { emptyPiles, isEmpty, type Position } from '../../engine/rules/position.js';
import type { Rules } from '../../engine/rules/rules.js';

/** One move to make: a card, or the run that it heads, to a kind of place. */
export interface Task {
  readonly phrase: PhraseKey;
  readonly card: Card;
  readonly place: 'home' | 'cell' | 'card' | 'space';
}

export interface Lesson {
  readonly title: PhraseKey;
  /** The one thing that it teaches. */
  readonly rule: PhraseKey;
  /** Only the few cards that the lesson needs. */
  readonly start: Position;
  readonly tasks: readonly Task[];
}

const cardNamed = ([rank, suit]: string): Card => cardOf(RANKS.indexOf(rank) + 1, SUITS.indexOf(suit));
const cardsNamed = (names: string): Card[] => names.match(/\S+/g)?.map(cardNamed) ?? [];
const task = (phrase: PhraseKey, card: string, place: Task['place']): Task => ({
  phrase,
  card: cardNamed(card),
  place,
});

/** The lessons that hold for a game's rules, on a table of four cascades. */
export function lessonsFor(game: Rules): Lesson[] {
  const rules = { ...game, cascades: 4, cells: game.cells && 4 };
  const bySuit = rules.builds === 'sameSuit';
  /** The suit of the cards that build on spades, and that spades build on. */
  const mate = bySuit ? 'S' : 'H';

  function table(cascades: string[], cells = ''): Position {
    const piles = emptyPiles();
    cascades.forEach((names, pile) => (piles[pile] = cardsNamed(names)));
    cardsNamed(rules.cells ? cells : '').forEach((card, cell) => (piles[FIRST_CELL + cell] = [card]));
    return { rules, piles };
  }

  const home: Lesson = {
    title: 'lessonHome',
    rule: 'lessonHomeRule',
    start: table(['KC', '9S AH', 'JD 3H 2H', '7C']),
    // Where cards build by suit, the 3 follows by itself too.
    tasks: [task('lessonSendAce', 'AH', 'home'), ...(bySuit ? [] : [task('lessonSendNext', '3H', 'home')])],
  };
  const building: Lesson = {
    title: 'lessonBuilding',
    rule: bySuit ? 'lessonSameSuitRule' : 'lessonAlternateRule',
    start: table([`KD AC 5S 6${mate}`, '7D', '7S', '9C']),
    tasks: [task('lessonBuild', `6${mate}`, 'card'), task('lessonBuildOn', '5S', 'card')],
  };
  const cells: Lesson = {
    title: 'lessonCells',
    rule: 'lessonCellsRule',
    start: table(['4D', `TS AD 9${mate}`, 'QC 6C', 'KH']),
    tasks: [task('lessonPark', `9${mate}`, 'cell'), task('lessonUnpark', `9${mate}`, 'card')],
  };
  const space: Lesson = {
    title: 'lessonSpace',
    rule: rules.spaceTakes === 'king' ? 'lessonKingsRule' : 'lessonSpaceRule',
    start: table(['JD AC KH', '8S', '6D 4C', `3D 9${mate}`], '6C JH 6H JC'),
    tasks: [task('lessonEmpty', '8S', 'card'), task('lessonFill', 'KH', 'space')],
  };
  const runs: Lesson = {
    title: 'lessonRuns',
    rule: 'lessonRunsRule',
    start: table([`KD AD 8S 7${mate} 6S`, `QC 9${mate}`, 'JC 4S', 'KH'], `3${mate} JD TD`),
    tasks: [task('lessonMakeRoom', `3${mate}`, 'card'), task('lessonMoveRun', '8S', 'card')],
  };
  return rules.cells ? [home, building, cells, space, runs] : [home, building, space];
}

/** Whether a legal move does what the task asks. Any empty cell is as good as another. */
export function fulfils(position: Position, { from, to, count }: Move, { card, place }: Task): boolean {
  const fits = {
    home: isFoundation(to),
    cell: isCell(to),
    card: isCascade(to) && !isEmpty(position, to),
    space: isCascade(to) && isEmpty(position, to),
  };
  return position.piles[from].at(-count) === card && fits[place];
}

export const answerTo = (position: Position, task: Task): Move | undefined =>
  legalMoves(position).find((move) => fulfils(position, move, task));
