/** Why saved games could not be read. */
export const phrases = {
  dataTooLarge: 'The data is too large: the limit is {number} MB.',
  dataUnreadable: 'The data is damaged: it is not valid JSON, and may have been cut short.',
  dataForeign: 'The data is not a set of saved FreeCell games.',
  fileForeign: 'This is not a file of saved games.',
  dataNewer: 'The data is of a newer format ({number}) than this game can read.',
  dataDamaged: 'The data is damaged at {place}.',
  dataFalseGame: 'The data is damaged: the moves of game {number} do not replay to the result that it gives.',
  dataLongGame: 'Game {number} in the data is too long: the limit is {count} moves.',
  codeCutShort: 'The transfer code was cut short or changed. Copy all of it, up to the full stop at its end.',
  dataNotKept: 'The games are loaded, but could not be kept: this browser’s storage is unavailable.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    savedData: typeof phrases;
  }
}
