// `freecell-game/engine`: the rules and the solver, with no DOM. Every name here is public.
export { formatBoard, parseBoard } from './host/engine/boards.js';
export { dailyDeal, deal, findDeal } from './host/engine/deals.js';
export { difficulty } from './host/engine/difficulty.js';
export { BoardError, MoveError } from './host/engine/errors.js';
export { parseMoves, replay } from './host/engine/moves.js';
export { drawBoard } from './host/engine/pictures.js';
export { dailyPuzzle, puzzle } from './host/engine/puzzles.js';
export { review } from './host/engine/review.js';
export { solve } from './host/engine/solving.js';

export type { DailyOptions, RulesOptions } from './host/engine/options.js';
export type { Position } from './host/engine/position.js';
export type { Variant } from './engine/rules/rules.js';
export type { Layout } from './engine/readers/board-reader.js';
export type { Effort, Level, SolveStatus } from './engine/rules/verdict.js';
