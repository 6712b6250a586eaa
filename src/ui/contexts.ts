import { createContext } from '@lit/context';
import type { Solver } from '../engine/solver-task.js';
import type { GameWords } from './formats.js';

export const wordsContext = createContext<GameWords>(Symbol());
export const solverContext = createContext<Solver>(Symbol());
