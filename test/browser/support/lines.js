import { deal, formatBoard, replay, solve } from '../../../src/engine.ts';

export const winningLine = (dealNumber) => solve(deal(dealNumber)).moves;

export const boardAfter = (dealNumber, moves = []) => formatBoard(replay(deal(dealNumber), moves).position);
