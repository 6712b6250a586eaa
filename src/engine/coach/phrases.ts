/** Why a hinted move is made. Each `count` of moves includes the hinted one. */
export const phrases = {
  whyWins: 'It wins the game.',
  whyUncovers: { one: 'It uncovers the {card}.', other: 'It uncovers the {card} in {count} moves.' },
  whyEmpties: { one: 'It empties a cascade.', other: 'It empties a cascade in {count} moves.' },
  whySendsHome: 'It lets the {card} go home.',
  whyRoom: 'It makes room for a run of {count}.',
  whyBuilds: 'It builds a run that the {card} will join.',
  whyOpens: 'It uncovers the {other}, for the {card} to go on.',
  whyFrees: 'It frees the {card} to move.',
  whyUncoversForHome: 'It uncovers the {card}, ready to go home later.',
  whyFreesCell: 'It frees a cell.',
};

declare module '../message.js' {
  interface Phrasebook {
    reasons: typeof phrases;
  }
}
