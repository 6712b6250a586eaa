/** Saving to a file, and loading from one. */
export const phrases = {
  saveFile: 'Save to a file',
  loadFile: 'Load from a file',
  filesNote: 'Your games stay in this browser. A file keeps them safe, or takes them to another device.',
  fileLoaded: 'The file’s games are loaded, alongside yours.',
  fileUnreadable: 'The file could not be read.',
  fileIncomplete: 'The file may lack some games: this browser’s storage is unavailable.',
};
