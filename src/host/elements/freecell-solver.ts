import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { SolverStatus } from '../api/types.js';
import type { SolverPage } from '../solver-page/solver-page.js';
import { usePart } from '../../ui/features.js';
import { missingFeature } from '../../ui/missing-feature.js';
import { browserPorts } from '../ports.js';
import type { FreecellSolverEventMap, ListenerMethod } from './event-types.js';
import { declareAttributes, given, onRequest, shown } from './declared-element.js';
import { OuterElement } from './outer-element.js';
import type { SolverProperties } from './property-types.js';
import { Shell } from '../../table/frame/shell.js';
import { view } from '../solver-page/view-key.js';
import { solverPage } from '../solver-page/lazy.js';

export interface FreecellSolver extends SolverProperties {}

/**
 * Solves a deal, or a board that is pasted or entered card by card, and plays the solution step by step. Given moves,
 * it plays and reviews those. It touches no storage.
 *
 * @tag freecell-solver
 *
 * @fires {CustomEvent<SolveDetail>} solve - When a search ends with an answer.
 * @fires {CustomEvent<StepDetail>} step - When the step on show changes.
 * @fires {CustomEvent<InvalidInputDetail>} invalid-input - When a deal number, a board, the rules or a move to replay is refused.
 *
 * @slot header - Above the table: a logo, say, or a title.
 * @slot footer - The host's own links, below the table.
 *
 * @csspart table - The whole playing surface.
 * @csspart toolbar - The playback controls.
 * @csspart button - Every button.
 * @csspart message - The answer, or what is wrong with the text.
 * @csspart card - Each card.
 * @csspart placeholder - The outline of each pile.
 *
 * @cssprop --freecell-card-radius - The cards' corners.
 * @cssprop --freecell-move-duration - How long a card glides.
 */
export class FreecellSolver extends OuterElement {
  static {
    this[declareAttributes]('solver');
  }

  /** @ignore */
  declare addEventListener: ListenerMethod<FreecellSolver, FreecellSolverEventMap, AddEventListenerOptions>;
  /** @ignore */
  declare removeEventListener: ListenerMethod<FreecellSolver, FreecellSolverEventMap, EventListenerOptions>;

  readonly #shell = new Shell(this, {
    arrived: () => this.#page?.searchIfDue(),
    departed: () => this.#page?.suspend(),
  });
  #loadedPage?: SolverPage;
  /** What was set while the page's code was on its way. */
  readonly #early: { step: number; view?: string | null } = { step: 0 };

  /** How far the solver has got. With `replay`, its verdict on the start. */
  get status(): SolverStatus {
    return this.#page?.status ?? this.#statusWhileLoading;
  }

  /** The solution in standard notation, empty unless `status` is `solved`. With `replay`, its moves. */
  get moves(): string[] {
    return this.#page?.session.moves ?? [];
  }

  /** How many moves of the solution have been played on the table. 0 is the start. */
  get step(): number {
    return this.#page?.session.step ?? 0;
  }

  @property({ attribute: false })
  set step(value: number) {
    if (this.#page) this.#page.session.step = Number(value);
    else this.#early.step = Number(value);
  }

  /** @internal The rest of what is on show, as a short text to keep beside `step` and to set after it. */
  get [view](): string | null {
    return this.#page ? this.#page.view : (this.#early.view ?? null);
  }

  /** @internal */
  set [view](value: string | null) {
    if (this.#page) this.#page.view = value;
    else this.#early.view = value;
  }

  /** @internal */
  protected override [onRequest](): void {
    this.#page?.setInputs({ ...this[given] });
  }

  /** @internal Like a text field's `value`, the properties follow what the visitor enters. */
  protected override get [shown](): object {
    return this.#loadedPage?.session.entered ?? this[given];
  }

  get #statusWhileLoading(): SolverStatus {
    if (this.board === null && this.dealNumber === null) return 'idle';
    return usePart(solverPage) === null ? 'unknown' : 'solving';
  }

  /** The solver's page, or nothing until its code has loaded. */
  get #page(): SolverPage | undefined {
    const feature = !this.#loadedPage && usePart(solverPage);
    if (feature) {
      const { emit, refuse } = this.#shell;
      this.#loadedPage = new feature.SolverPage(this, browserPorts.solve, {
        redraw: () => this.requestUpdate(),
        emit,
        refuse,
      });
      this.#loadedPage.setInputs({ ...this[given] });
      this.#loadedPage.session.step = this.#early.step;
      if ('view' in this.#early) this.#loadedPage.view = this.#early.view;
    }
    return this.#loadedPage;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const session = this.#page?.session;
    const content = session
      ? html`<freecell-solver-view .session=${session} .theme=${this.theme}></freecell-solver-view>`
      : usePart(solverPage) === null
        ? missingFeature(this.#shell.words)
        : '';
    return this.#shell.frame(content, this.theme, session?.announcement ?? []);
  }
}
