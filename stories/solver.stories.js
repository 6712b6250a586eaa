import { deal, formatBoard } from '../src/engine.ts';
import { fromManifest } from './public-element.js';

const { argTypes, render } = fromManifest('freecell-solver');

export default { title: 'freecell-solver', component: 'freecell-solver', argTypes, render };

export const Empty = {};
export const Solved = { args: { 'deal-number': '617', step: 8 } };
export const Phone = { args: { 'deal-number': '617', step: 8, width: '360px' } };
export const Unwinnable = { args: { 'deal-number': '11982' } };
export const Invalid = { args: { board: formatBoard(deal(1)).replace('KH', 'KC') } };
