/** The English that the engine needs too: cards, piles, and why a move or a text was refused. */
export const enRules = {
  ranks: 'ace|2|3|4|5|6|7|8|9|10|jack|queen|king',
  suits: 'clubs|diamonds|hearts|spades',
  cardName: '{rank} of {suit}',
  cascadeName: 'cascade {number}',
  cellName: 'free cell {number}',
  foundationName: '{suit} foundation',

  staysHome: 'Cards do not come back from a foundation.',
  samePile: 'The card is already there.',
  oneCardOnly: 'Only one card at a time can go there.',
  noFreeCell: 'No free cell is empty.',
  pileEmpty: '{pile} is empty.',
  cellTaken: '{pile} is taken.',
  tooFewCards: '{pile} does not have that many cards.',
  cardCovered: 'The {card} is covered.',
  notNextHome: 'The {card} cannot go home before the {other}.',
  doesNotFit: 'The {card} needs a card one higher, of the other colour, not the {other}.',
  noRoom: '{count} cards, room for {room}.',
  moveUnreadable: '“{text}” is not a move. Moves look like 3a, 72 or 5h.',

  badDeal: '“{text}” is not a deal number. Deals run from 1 to {last}.',
  badDate: '“{text}” is not a real date, written YYYY-MM-DD, from 2000-01-01 on.',
};
