/** Settings. */
export const phrases = {
  markDue: 'Mark the next cards to go home',
  leftHanded: 'Left-handed layout',
  theme: 'Theme',
  themes: 'Auto|Light|Dark|Classic|Contrast',
  paperTheme: 'Paper',
  fourColours: 'Four-colour deck',
  hideClock: 'Hide the clock',
  noLetterKeys: 'No letter shortcuts',
  sound: 'Sound',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    settings: typeof phrases;
  }
}
