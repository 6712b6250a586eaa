import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { SolverStatus } from '../api/types.js';
import { isChange, readSolverRequest } from '../features/solver-page/request.js';
import { SolverSession } from '../features/solver-page/solver-session.js';
import { solve } from '../platform/solver-client.js';
import type { FreecellSolverEventMap, ListenerMethod } from './event-types.js';
import { given, onRequest, OuterElement } from './outer-element.js';
import { Shell } from '../table/frame/shell.js';

/**
 * Solves a deal, or a board that is pasted or entered card by card, and plays the solution step by step. Given moves,
 * it plays and reviews those. It touches no storage.
 *
 * @tag freecell-solver
 * @attr {string} lang - The language; otherwise the nearest ancestor's, otherwise English.
 *
 * @fires {CustomEvent<SolveDetail>} solve - When a search ends with an answer.
 * @fires {CustomEvent<StepDetail>} step - When the step on show changes.
 * @fires {CustomEvent<InvalidInputDetail>} invalid-input - When a deal number, a board, the rules or a move to replay is refused.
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
  #honoured = readSolverRequest({}, this.#session.draft);
  #replay: string | null = null;
  /** A search is owed: a request has come, or the element left the page in the middle of one. */
  #isOwed = false;

  /**
   * Moves to play back and review instead of a solution, as this or another program writes them.
   * @attr replay
   */
  get replay(): string | null {
    return this.#replay;
  }

  @property()
  set replay(value: string | readonly string[] | null | undefined) {
    this.#replay = [value ?? []].flat().join(' ') || null;
    this[onRequest]();
  }

  /** How far the solver has got. With `replay`, its verdict on the start. */
  get status(): SolverStatus {
    const { status } = this.#session;
    return this.#isOwed && status === 'idle' ? 'solving' : status;
  }

  /** The solution in standard notation, empty unless `status` is `solved`. With `replay`, its moves. */
  get moves(): string[] {
    return this.#session.moves;
  }

  /** How many moves of the solution have been played on the table. 0 is the start. */
  get step(): number {
    return this.#session.step;
  }

  @property({ attribute: false })
  set step(value: number) {
    this.#session.step = Number(value);
  }

  /** @internal */
  protected override [onRequest](): void {
    const request = readSolverRequest({ ...this[given], replay: this.#replay }, this.#session.draft);
    const isNew = isChange(this.#honoured, request);
    this.#honoured = request;
    if (!isNew) return;
    this.#session.load(request);
    this.#isOwed = !!request.draft.start || this.#session.status === 'invalid';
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
    return this.#shell.frame(
      html`<freecell-solver-screen .session=${this.#session} .theme=${this.theme}></freecell-solver-screen>`,
      this.theme,
      this.#session.announcement,
    );
  }
}
