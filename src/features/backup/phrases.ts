/** Saving to a file or a transfer code, and loading from one. */
export const phrases = {
  saveFile: 'Save to a file',
  loadFile: 'Load from a file',
  filesNote: 'Your games stay in this browser. A file keeps them safe, or takes them to another device.',
  fileAdded: { one: 'Added {count} game from the file.', other: 'Added {count} games from the file.' },
  fileAddedPuzzles: {
    one: 'Added {count} puzzle from the file.',
    other: 'Added {count} puzzles from the file.',
  },
  fileAddedAndErased: 'Games added: {added}. Games erased: {erased}.',
  fileUpdated: 'Nothing was added, but the file brought what is here up to date.',
  fileNothingNew: 'Nothing was added: all that the file holds is here already.',
  fileErasesGames: {
    one: '{count} of your games was erased where this file was made. Erase it here too?',
    other: '{count} of your games were erased where this file was made. Erase them here too?',
  },
  fileErasesRecords: 'The records were reset where this file was made. Erase yours here too?',
  fileKeepMine: 'No, keep mine',
  fileEraseToo: 'Yes, erase',
  fileCopyInstead:
    'If no file was saved, this page does not allow downloads. Copy this text into a file instead.',
  fileTooLongToCopy:
    'If no file was saved, this page does not allow downloads. Your games are too many to copy as text.',
  fileUnreadable: 'The file could not be read.',
  fileIncomplete: 'The file may lack some games: this browser’s storage is unavailable.',
  moveToDevice: 'Move to another device',
  paste: 'Paste',
  pasteOffer: 'Played before? Bring your streak.',
  pasteHow:
    'Where you played before, open Records and choose Move to another device. Then paste the code here.',
  pasteHere: 'Paste the transfer code here',
  noCode: 'There is no transfer code in what was pasted.',
  copyCode: 'Copy the code',
  codeCopied: 'The transfer code is copied.',
  codeNextStep: 'On the other device, open Records and choose Paste, or Load from a file.',
  filesAtRisk:
    'This browser has not agreed to keep your games, and may erase them while you are away. A file keeps them safe.',
  codeAdded: { one: 'Added {count} game from the code.', other: 'Added {count} games from the code.' },
  codeAddedPuzzles: {
    one: 'Added {count} puzzle from the code.',
    other: 'Added {count} puzzles from the code.',
  },
  codeUpdated: 'Nothing was added, but the code brought what is here up to date.',
  codeNothingNew: 'Nothing was added: all that the code holds is here already.',
  codeErasesGames: {
    one: '{count} of your games was erased where this code was made. Erase it here too?',
    other: '{count} of your games were erased where this code was made. Erase them here too?',
  },
  codeErasesRecords: 'The records were reset where this code was made. Erase yours here too?',
  codeIncomplete: 'The code may lack some games: this browser’s storage is unavailable.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    backup: typeof phrases;
  }
}
