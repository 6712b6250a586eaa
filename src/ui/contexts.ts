import { createContext } from '@lit/context';
import type { GameWords } from './formats.js';

export const wordsContext = createContext<GameWords>(Symbol());
