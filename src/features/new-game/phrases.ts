/** New game. The lists follow the order of `variants` and of `levels`. */
export const phrases = {
  variantNotes:
    'Build down in alternate colours.|Like FreeCell, but build down by suit.|Eight free cells. Build by suit, and only kings fill a space.|Ten cascades. Build by suit, and only kings fill a space.',
  oddsNotes:
    'Very few deals can be won.|Most deals cannot be won.|Most deals can be won.|Nearly every deal can be won.',
  winnableNote: 'Random and daily deals are always ones that can be won.',
  level: 'Level',
  anyLevel: 'Any',
  anyLevelNote: 'A level is the fewest free cells that win a deal. You still play with four.',
  levelNotes:
    'Can be won with one free cell. You still play with four.|Needs two free cells to win. You still play with four.|Needs three free cells to win. You still play with four.|Needs all four free cells to win.',
  winStreakAtStake: 'Playing another deal ends your win streak of {count}.',
  changeGame: 'Change game or level',
  randomDeal: 'Random deal',
  todaysDaily: 'Today’s daily',
  dealNumber: 'Deal number',
  play: 'Play',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    newGame: typeof phrases;
  }
}
