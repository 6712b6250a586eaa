/** The review. */
export const phrases = {
  reviewing: 'Checking position {number} of {count}…',
  reviewStopped: 'Stopped at position {number} of {count}.',
  reviewWon: 'Won in {count} moves, where {number} would do.',
  reviewShortest: 'The solver found no shorter win.',
  reviewUnfinished: 'This game can still be won.',
  reviewLost: 'This game could be won until move {number}.',
  reviewUndecided: 'From move {number} on, the solver could not decide.',
  reviewGraph: 'Projected length of the game',
  reviewMove: 'Move {number}',
  reviewMoves: 'Moves {number} to {last}',
  reviewPlayed: 'Played:',
  reviewBetter: 'Better:',
  reviewFindings: 'Findings',
  reviewLine: 'Show a win in {count}',
  costLost: 'Lost',
  reviewWaste: { one: 'Where the extra move went', other: 'Where the {count} extra moves went' },
  wasteShuffled: 'Shuffled between empty places',
  wasteParked: 'Parked and fetched back for nothing',
  wasteThereAndBack: 'Moved there and back',
  wasteDetour: 'Moved twice where once would do',
  wasteHome: 'Sent home by hand',
  wasteCell: 'Costly moves to a cell',
  wasteSpace: 'Costly moves to an empty cascade',
  wasteBuilt: 'Costly moves onto a card',

  // Find a better move.
  findBetter: 'Find a better move',
  betterMoment: 'At move {number} you played:',
  betterTask: 'Find a move that costs nothing.',
  betterRight: 'Yes! That move costs nothing.',
  betterSame: 'That is the move you played.',
  betterCosts: { one: 'That costs {count} move.', other: 'That costs {count} moves.' },
  betterLoses: 'That loses the game.',
  betterAgain: 'Try another.',
  betterScore: 'You found {number} of {count}.',
  backToReview: 'Back to review',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    review: typeof phrases;
  }
}
