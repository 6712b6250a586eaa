import { createContext } from '@lit/context';
import type { GameWords } from './formats.js';
import type { Snapshot } from '../game/snapshot.js';
import type { Controls } from '../table/controls.js';

export const wordsContext = createContext<GameWords>(Symbol());
export const snapshotContext = createContext<Snapshot>(Symbol());
/** Never changes, so that taking it causes no render. */
export const controlsContext = createContext<Controls>(Symbol());
