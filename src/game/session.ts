import { Coach } from './coach/coach.js';
import { Scorer } from './coach/scorer.js';
import { Dealer } from './deals/dealer.js';
import type { Outlet } from './events.js';
import { type Game, helped, isFinished, playedSteps, positionOf } from './game.js';
import type { Action } from './house.js';
import { isAvailable, isPossible } from './offers.js';
import type { Ports } from './ports.js';
import { Keeper } from './saves/keeper.js';
import { playable } from './snapshot.js';
import { Store } from './store.js';

/** Sharing needs the page, so the element does that itself. */
export type Command = Exclude<Action, 'share'>;

/** One element's game, with no DOM: the store, and those who send it intents. */
export class Session {
  readonly store: Store;
  readonly dealer: Dealer;
  readonly coach: Coach;
  readonly keeper: Keeper;
  readonly #scorer: Scorer;
  #awaitsSolution = false;

  constructor(ports: Ports, outlet: Outlet) {
    this.store = new Store(ports, outlet);
    this.dealer = new Dealer(this.store);
    this.coach = new Coach(this.store);
    this.keeper = new Keeper(this.store, this.dealer);
    this.#scorer = new Scorer(this.store);
  }

  /** Does what a player asked for by button, menu or key, if they have that. Returns whether it did. */
  run(command: Command): boolean {
    if (!isAvailable(this.store.snapshot, command)) return false;
    if (this.store.snapshot.panel) this.store.closePanel();
    return this.perform(command);
  }

  /** The same for the host, from whom `without` takes nothing. */
  perform(command: Command): boolean {
    const { store, dealer, coach } = this;
    const { snapshot } = store;
    const { game, best, result } = snapshot;
    // A player is offered a review only once the game is over, but a host may open one at any move.
    const isEarlyReview = command === 'review' && !!playable(snapshot)?.moveCount;
    if (!isPossible(snapshot, command) && !isEarlyReview) return false;
    const commands = {
      undo: () => store.undo(),
      redo: () => store.redo(),
      pause: () => store.setPaused(true),
      resume: () => store.setPaused(false),
      restart: () => dealer.restart(),
      newGame: () => dealer.newGame(),
      nextDeal: () => dealer.open({ choice: dealer.choice, dealNumber: game!.dealNumber! + 1 }, 'new'),
      daily: () => dealer.openDaily(undefined, snapshot.dailyOutdated ? dealer.dailyChoice : undefined),
      goBack: () => dealer.resume(),
      hint: () => coach.hint(),
      check: () => coach.check(),
      rewind: () => coach.rewind(),
      solution: () => this.#showSolution(),
      review: () => this.review(result ?? game!),
      result: () => this.#showResult(isFinished(game!) ? game : best!.restore()),
    };
    if (command in commands) commands[command as keyof typeof commands]();
    else store.openPanel(command as Exclude<Command, keyof typeof commands>);
    return true;
  }

  /** Reviews the game on the table, or a saved one. The better lines that it shows count as help with that deal. */
  review(game: Game): void {
    const { store } = this;
    store.events.batch(() => {
      if (game.id === store.snapshot.game?.id) store.countHelp();
      else void store.library.save({ ...game, ...helped(game), revision: game.revision + 1 });
      store.showStudy({ kind: 'review', game, start: game.start, steps: playedSteps(game) });
    });
  }

  /** Closes what lies on top, and calls off a solution that is still being looked for. */
  closePanel(): void {
    this.#awaitsSolution = false;
    this.store.closePanel();
  }

  /** The element has left the page. */
  stop(): void {
    this.store.setPresent(false);
    this.coach.stop();
    this.#scorer.stop();
  }

  #showResult(game?: Game): void {
    if (game) this.store.showResult(game);
  }

  async #showSolution(): Promise<void> {
    this.#awaitsSolution = true;
    const steps = await this.coach.solution();
    if (!steps || !this.#awaitsSolution) return;
    this.#awaitsSolution = false;
    this.store.countHelp();
    const game = this.store.snapshot.game!;
    this.store.showStudy({ kind: 'solution', game, start: positionOf(game), steps });
  }
}
