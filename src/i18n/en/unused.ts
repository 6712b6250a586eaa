/** Unused. These are no longer shown, and `addPhrases` still takes their keys. */
export const enUnused = {
  fileLoaded: 'The file’s games are loaded, alongside yours.',
};
