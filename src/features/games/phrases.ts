/** My games. */
export const phrases = {
  showGames: 'Show',
  gameFilters: 'All games|Unfinished|Won',
  gameWon: 'Won',
  gameUnfinished: 'Unfinished',
  numberedGame: 'Deal {number}',
  dailyGame: 'Daily, {date}',
  pageOfGames: '{first}–{last} of {total}',
  noGames: 'No games here yet.',
  deleteGame: 'Delete',
  deleteWarning: 'Delete this game, and take it out of your records? This cannot be undone.',
  gameDeleted: 'Game deleted.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    games: typeof phrases;
  }
}
