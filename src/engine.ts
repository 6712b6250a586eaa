// `freecell-game/engine`: the rules and the solver, with no DOM. Every name here is public.
export { formatBoard, parseBoard } from './engine/boards.js';
export { dailyDeal, deal, findDeal } from './engine/deals.js';
export { difficulty } from './engine/difficulty.js';
export { BoardError, MoveError } from './engine/errors.js';
export { parseMoves, replay } from './engine/moves.js';
export { dailyPuzzle, puzzle } from './engine/puzzles.js';
export { review } from './engine/review.js';
export { solve } from './engine/solving.js';

export type { DailyOptions, RulesOptions } from './engine/options.js';
export type { Position } from './engine/position.js';
export type { Variant } from './rules/rules.js';
export type { Layout } from './readers/board-reader.js';
export type { Effort, Level, SolveStatus } from './rules/verdict.js';
