import { deal, formatBoard, solve } from '../src/engine.ts';
import { fromManifest } from './public-element.js';

const { argTypes, render } = fromManifest('freecell-solver');

export default { title: 'freecell-solver', component: 'freecell-solver', argTypes, render };

export const Empty = {};
export const Solved = { args: { 'deal-number': '617', step: 8 } };
export const Phone = { args: { 'deal-number': '617', step: 8, width: '360px' } };
export const HalfEntered = {
  args: { board: formatBoard(deal(1)).split('\n', 5).join('\n') + '\n:'.repeat(5), width: '360px' },
};
export const Doubtful = {
  args: { board: 'FC: 6H\n' + formatBoard(deal(1)).replace(' 6H', '').split('\n: ').slice(1).join('\n') },
};
export const MovesForABoard = { args: { board: '6a 6b 1b 7c 76 86' } };
export const Seahaven = { args: { 'deal-number': '1', variant: 'seahaven' } };
export const Replay = {
  args: { 'deal-number': '1', replay: solve(deal(1), { effort: 'quick' }).moves.join(' ') },
};
export const BadMove = { args: { 'deal-number': '1', replay: '6a 6b 1a' } };
export const Unwinnable = { args: { 'deal-number': '11982' } };
export const Invalid = { args: { board: formatBoard(deal(1)).replace('KH', 'KC') } };
