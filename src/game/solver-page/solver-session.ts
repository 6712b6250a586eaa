import type { Layout } from '../../rules/text/board-reader.js';
import { deal } from '../../rules/deal.js';
import type { Position } from '../../rules/position.js';
import { playLine, type Step } from '../../rules/step.js';
import type { SolverStatus } from '../events.js';
import { notationOf } from '../game.js';
import type { Message } from '../message.js';
import type { Solver } from '../ports.js';
import { type BadInput, isBadInput, type Request, requestBoard, requestDeal } from '../request.js';

export interface SessionOutlet {
  redraw(): void;
  emit(type: 'solve' | 'step', detail: object): void;
  refuse(input: BadInput): void;
}

/** No board is this short, so shorter text was meant as a deal number. */
const SHORTEST_BOARD = 20;

const isAmbiguous = (request: Request | BadInput): boolean =>
  isBadInput(request) && request.problems[0].key === 'boardAmbiguous';

/** The state of a `<freecell-solver>`: what was entered, what the solver made of it, and the step on show. */
export class SolverSession {
  readonly #solve: Solver;
  readonly #outlet: SessionOutlet;
  #search?: AbortController;
  #dealNumber: number | null = null;
  #step = 0;
  /** A step that was asked for before there was a solution. */
  #earlyStep = 0;

  status: SolverStatus = 'idle';
  text = '';
  /** Set when the text could be rows or cascades: which it is being read as. */
  layout?: Layout;
  start?: Position;
  refused?: BadInput;
  steps: readonly Step[] = [];
  nodes = 0;
  /** The news for screen readers. Typing makes none. */
  announcement: readonly Message[] = [];

  constructor(solve: Solver, outlet: SessionOutlet) {
    this.#solve = solve;
    this.#outlet = outlet;
  }

  get step(): number {
    return this.#step;
  }

  set step(value: number) {
    this.#earlyStep = value;
    const step = Math.max(0, Math.min(Math.trunc(value) || 0, this.steps.length));
    if (step === this.#step) return;
    this.#step = step;
    this.#outlet.redraw();
    this.#outlet.emit('step', { step, notation: this.steps[step - 1]?.notation ?? null });
  }

  /** What the page says about the text and the search. */
  get messages(): readonly Message[] {
    const { status } = this;
    if (this.refused) return this.refused.problems;
    if (status === 'solved') return [{ key: status, count: this.steps.length }];
    if (status === 'unsolvable') return [{ key: status }];
    if (status === 'unknown') return [{ key: 'undecided' }];
    if (status === 'idle') return this.start ? [] : [{ key: 'solverPrompt' }];
    return this.nodes ? [{ key: 'thinking' }, { key: 'searched', count: this.nodes }] : [{ key: 'thinking' }];
  }

  /** Previews what the player typed. Text that could be rows or cascades is shown one way, with a switch. */
  type(text: string, layout: Layout = 'cascades'): void {
    const trimmed = text.trim();
    const request =
      trimmed.length >= SHORTEST_BOARD ? requestBoard(text) : trimmed ? requestDeal(trimmed) : {};
    if (isAmbiguous(request)) this.load(text, requestBoard(text, layout), layout);
    else this.load(text, request);
  }

  /** Puts a request on the table, unsolved. */
  load(text: string, request: Request | BadInput, layout?: Layout): void {
    const { dealNumber, start }: Request = isBadInput(request) ? {} : request;
    this.cancel();
    this.text = text;
    this.layout = layout ?? (isAmbiguous(request) ? 'cascades' : undefined);
    this.refused = isBadInput(request) ? request : undefined;
    this.status = this.refused ? 'invalid' : 'idle';
    this.#dealNumber = dealNumber ?? null;
    this.start = dealNumber ? deal(dealNumber) : start;
    this.steps = [];
    this.#step = this.#earlyStep = 0;
  }

  async solve(): Promise<void> {
    const { start, refused } = this;
    if (!start || this.status === 'solved') {
      this.announcement = [...this.messages];
      this.#outlet.redraw();
      return refused && this.#outlet.refuse(refused);
    }
    this.cancel();
    const { signal } = (this.#search = new AbortController());
    this.status = 'solving';
    const verdict = await this.#solve(start, 'short', {
      signal,
      priority: 'study',
      onProgress: (nodes) => {
        if (!this.nodes) this.announcement = [{ key: 'thinking' }];
        this.nodes = nodes;
        this.#outlet.redraw();
      },
    });
    if (!verdict || signal.aborted) return;
    const { status } = verdict;
    this.status = status;
    this.steps = playLine(start, verdict.moves).steps;
    this.announcement = this.messages;
    this.#outlet.redraw();
    const earlyStep = this.#earlyStep;
    this.#outlet.emit('solve', { dealNumber: this.#dealNumber, status, moves: notationOf(this.steps) });
    if (earlyStep && !signal.aborted && !this.#step) this.step = earlyStep;
  }

  cancel(): void {
    this.#search?.abort();
    this.nodes = 0;
    if (this.status === 'solving') this.status = 'idle';
    this.#outlet.redraw();
  }
}
