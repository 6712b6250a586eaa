import type { PropertyDeclarations, TemplateResult } from 'lit';
import type { SolverStatus } from '../game/events.js';
import { notationOf } from '../game/game.js';
import { identify, readRequest } from '../game/request.js';
import { SolverSession } from '../game/solver-page/solver-session.js';
import { solve } from '../platform/solver-client.js';
import type { FreecellSolverEventMap, ListenerMethod } from './event-types.js';
import { given, onRequest, OuterElement } from './shared/outer-element.js';
import { Shell } from './shared/shell.js';
import { solverScreen } from './study/solver-screen.js';

/**
 * Solves a deal or a pasted board, and plays the solution step by step. It touches no storage.
 *
 * @tag freecell-solver
 * @attr {string} lang - The language; otherwise the nearest ancestor's, otherwise English.
 *
 * @fires {CustomEvent<SolveDetail>} solve - When a search ends with an answer.
 * @fires {CustomEvent<StepDetail>} step - When the step on show changes.
 * @fires {CustomEvent<InvalidInputDetail>} invalid-input - When a deal number or a board is refused.
 *
 * @slot footer - The host's own links, below the table.
 *
 * @csspart table - The whole playing surface.
 * @csspart toolbar - The playback controls.
 * @csspart button - Every button.
 * @csspart message - The answer, or what is wrong with the text.
 * @csspart card - Each card.
 * @csspart placeholder - The outline of each pile.
 *
 * @cssprop --freecell-table-background - The table: any `background` value.
 * @cssprop --freecell-text-color - Text and icons on the table.
 * @cssprop --freecell-accent-color - Focus rings, the next move and main buttons.
 * @cssprop --freecell-card-background - The cards' paper.
 * @cssprop --freecell-card-red - Hearts and diamonds.
 * @cssprop --freecell-card-black - Clubs and spades.
 * @cssprop --freecell-card-radius - The cards' corners.
 * @cssprop --freecell-move-duration - How long a card glides.
 */
export class FreecellSolver extends OuterElement {
  static override properties: PropertyDeclarations = { step: { attribute: false, noAccessor: true } };

  /** @ignore */
  declare addEventListener: ListenerMethod<FreecellSolver, FreecellSolverEventMap, AddEventListenerOptions>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<FreecellSolver, FreecellSolverEventMap, EventListenerOptions>;

  readonly #shell = new Shell(this, { arrived: () => this.#solveIfOwed(), departed: () => this.#depart() });
  readonly #session = new SolverSession(solve, {
    redraw: () => this.requestUpdate(),
    emit: this.#shell.emit,
    refuse: this.#shell.refuse,
  });
  #honoured = identify();
  /** A search is owed: a request has come, or the element left the page in the middle of one. */
  #isOwed = false;

  /** How far the solver has got. */
  get status(): SolverStatus {
    const { status } = this.#session;
    return this.#isOwed && status === 'idle' ? 'solving' : status;
  }

  /** The solution in standard notation. Empty unless `status` is `solved`. */
  get moves(): string[] {
    return notationOf(this.#session.steps);
  }

  /** How many moves of the solution have been played on the table. 0 is the start. */
  get step(): number {
    return this.#session.step;
  }

  set step(value: number) {
    this.#session.step = Number(value);
  }

  /** @internal */
  protected override [onRequest](): void {
    const request = readRequest(this[given]);
    const isChange = identify(request) !== this.#honoured;
    this.#honoured = identify(request);
    if (!request || !isChange) return;
    this.#session.load(this.board ?? String(this[given].dealNumber), request);
    this.#isOwed = true;
    this.#solveIfOwed();
  }

  #solveIfOwed(): void {
    // Later in the tick, so that several changes cause one search.
    queueMicrotask(() => {
      if (!this.#isOwed || !this.isConnected) return;
      this.#isOwed = false;
      void this.#session.solve();
    });
  }

  #depart(): void {
    this.#isOwed ||= this.#session.status === 'solving';
    this.#session.cancel();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#shell.frame(solverScreen(this.#shell.words, this.#session), this.#session.announcement);
  }
}
