/** Learn by playing. Each lesson has a title, a rule and its tasks. */
export const phrases = {
  lessonHome: 'Home',
  lessonHomeRule: 'You win by bringing every card home: each suit to its own foundation, from ace to king.',
  lessonSendAce: 'Send the {card} home.',
  lessonSendNext: 'The 2 followed by itself, as cards do once they are not needed. Now send the {card} home.',

  lessonBuilding: 'Building',
  lessonAlternateRule: 'In the columns, or cascades, a card goes on one a rank higher, of the other colour.',
  lessonSameSuitRule: 'In the columns, or cascades, a card goes on one a rank higher, of the same suit.',
  lessonBuild: 'Move the {card} onto a card that it fits.',
  lessonBuildOn: 'Now the {card}, to uncover the ace.',

  lessonCells: 'The free cells',
  lessonCellsRule: 'A free cell holds any one card, for as long as you like.',
  lessonPark: 'The {card} covers an ace and fits nowhere. Park it in a free cell.',
  lessonUnpark: 'Now the {card} fits on a card. Move it there, and the cell is free again.',

  lessonSpace: 'An empty cascade',
  lessonSpaceRule: 'An empty cascade takes any card, and you can build on it.',
  lessonKingsRule: 'An empty cascade takes only a king, and you can build on it.',
  lessonEmpty: 'The king has nowhere to go. Empty a cascade: move the {card} onto a card.',
  lessonFill: 'Now move the {card} there, to uncover the ace.',

  lessonRuns: 'Runs',
  lessonRunsRule: 'Cards in order move together, as a run: one card, and one more for each empty cell.',
  lessonMakeRoom: 'A run of three needs two empty cells. Move the {card} from its cell onto a card.',
  lessonMoveRun: 'Now there is room. Take the run by the {card}, and move all three.',

  lessonKeys: 'With keys: the arrows choose a pile, and Enter picks up and puts down.',
  lessonDoubleTap: 'A double-tap sends a card home too.',
  lessonOtherMove: 'A game allows that move, but here try the marked one.',
  lessonDone: 'Well done!',
  lessonsDone: 'You are ready to play.',
  lessonsPlay: 'Play',

  // For screen readers.
  lessonHeading: 'Lesson {number}: {title}.',
  lessonWhere: 'From {from} to {pile}.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    learn: typeof phrases;
  }
}
