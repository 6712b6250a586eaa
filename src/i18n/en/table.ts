/** The piles and the moves. */
export const enTable = {
  // The table, for screen readers.
  tableName: 'Cards. Arrows move between piles, Enter picks up and puts down',
  emptyPile: '{pile}, empty',
  pileWith: '{pile}, {card}',
  cascadeWith: { one: '{pile}, {card}', other: '{pile}, {count} cards, {card} on top' },
  listing: '{pile}, buried card first: {card}',
  picked: { one: 'Picked up the {card}.', other: 'Picked up {count} cards, from the {card}.' },
  dropped: 'Put back.',

  // Moves.
  moveOnto: { one: '{card} onto the {other}.', other: '{count} cards, from the {card}, onto the {other}.' },
  moveToSpace: {
    one: '{card} to an empty cascade.',
    other: '{count} cards, from the {card}, to an empty cascade.',
  },
  moveToCell: '{card} to a free cell.',
  moveHome: '{card} home.',
  wentHome: 'Went home: {card}.',
  manyWentHome: { one: '{count} card went home.', other: '{count} cards went home.' },
  nowhereToGo: 'The {card} has nowhere to go.',
  undone: 'Undone:',
};
