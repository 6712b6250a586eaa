import { fromManifest } from './public-element.js';

const { argTypes, render } = fromManifest('freecell-game');

export default {
  title: 'Puzzles',
  component: 'freecell-game',
  args: { puzzle: true, date: '2027-01-04', 'storage-key': 'none' },
  argTypes,
  render,
};

const after = (moves) => ({
  parameters: { setUp: (game) => moves.split(' ').forEach((move) => game.move(move)) },
});
const panel = (name) => ({ parameters: { setUp: (game) => game.openPanel(name) } });

export const Monday = {};
export const Sunday = { args: { date: '2027-01-10' } };
export const Phone = { args: { date: '2027-01-14', width: '360px' } };
export const OutOfMoves = after('15 3h 6h');
export const Solved = after('5a 58 71');
export const Answer = panel('solution');
export const NewPuzzle = panel('new');
