import type { Solver } from '../../engine/solver-task.js';
import { isChange, readSolverRequest, type SolverInputs, type SolverRequest } from './request.js';
import { type SessionOutlet, SolverSession } from './solver-session.js';
import { formatView, parseView } from './view.js';

/** Turns the attributes of a `<freecell-solver>` into searches. */
export class SolverPage {
  readonly session: SolverSession;
  readonly #element: { readonly isConnected: boolean };
  #applied: SolverRequest;
  /** A request has come, or the element left the page in the middle of a search. */
  #isSearchDue = false;

  constructor(element: { readonly isConnected: boolean }, solve: Solver, outlet: SessionOutlet) {
    this.#element = element;
    this.session = new SolverSession(solve, outlet);
    this.#applied = readSolverRequest({}, this.session.draft);
  }

  get status(): SolverSession['status'] {
    const { status } = this.session;
    return this.#isSearchDue && status === 'idle' ? 'solving' : status;
  }

  get view(): string | null {
    return formatView(this.session.view);
  }

  set view(text: unknown) {
    this.session.view = parseView(text);
    if (this.session.view.isUnconfirmed) this.#isSearchDue = false;
  }

  setInputs(inputs: SolverInputs): void {
    const request = readSolverRequest(inputs, this.session.draft, this.#applied);
    const isNew = isChange(this.#applied, request);
    this.#applied = request;
    if (!isNew) return;
    this.session.load(request);
    this.#isSearchDue = !!request.draft.start || this.session.status === 'invalid';
    this.searchIfDue();
  }

  searchIfDue(): void {
    // Later in the tick, so that several changes cause one search.
    queueMicrotask(() => {
      if (!this.#isSearchDue || !this.#element.isConnected) return;
      this.#isSearchDue = false;
      void this.session.solve();
    });
  }

  suspend(): void {
    this.#isSearchDue ||= this.session.status === 'solving';
    this.session.cancel();
  }
}
