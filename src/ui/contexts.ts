import { createContext } from '@lit/context';
import type { Solver } from '../engine/solver-task.js';
import type { GameWords } from './formats.js';

export const wordsContext = createContext<GameWords>(Symbol());
export const solverContext = createContext<Solver>(Symbol());
/**
 * True around a game that was begun part-way through a solution that the player has seen, as on the solver's page.
 */
export const headStartContext = createContext<boolean>(Symbol());
