import { type Game, isFinished, isStarted } from '../game.js';
import type { Store } from '../store.js';

/** A numbered deal shows its par only with the result, so the search can wait until the game is well under way. */
const LEISURE_MS = 3000;

/** Works out par in the solver's idle time, and then whether a win that matches it is the shortest there is. */
export class Scorer {
  readonly #store: Store;
  #search?: AbortController;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe(({ game: before }) => {
      const { game, present } = store.snapshot;
      if (game?.id !== before?.id) this.stop();
      if (game && present && !this.#search) void this.#score(game);
    });
  }

  stop(): void {
    this.#search?.abort();
    this.#search = undefined;
  }

  async #score(game: Game): Promise<void> {
    const store = this.#store;
    const { par, perfect, moveCount, start } = game;
    const needsPar =
      par === null &&
      (game.day !== null || isFinished(game) || (isStarted(game) && store.elapsedMs > LEISURE_MS));
    const needsProof = par !== null && perfect === null && moveCount <= par && isFinished(game);
    if (!needsPar && !needsProof) return;

    const { signal } = (this.#search = new AbortController());
    const verdict = await store.ports.solve(start, needsPar ? 'best' : 'shortest', {
      signal,
      priority: 'idle',
    });
    // With no win found, the search stays spent until the next game.
    if (signal.aborted || verdict?.status !== 'solved') return;
    this.#search = undefined;
    store.setScore(needsPar ? { par: verdict.moves.length } : { perfect: verdict.atLeast === moveCount });
  }
}
