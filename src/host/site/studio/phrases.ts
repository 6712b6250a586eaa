/** The studio's printed sheet. `addPhrases` does not reach it. */
export const phrases = {
  sheetAnswers: 'Answers',
  sheetHelp: 'How to play',
  sheetRules:
    'Move the last card of a cascade onto the next higher rank of the other colour, to an empty cell (top left), to an empty cascade, or home (top right), where each suit builds up to the king.|Cards in order move together as one move, if there are enough empty places to move them one by one.|A card goes home by itself once no lower card could still need to lie on it.|Red suits are drawn hollow, and black suits solid.',
};

declare module '../../../engine/message.js' {
  interface Phrasebook {
    sheet: typeof phrases;
  }
}
