import type { Position } from '../../engine/rules/position.js';
import { playLine, type Step } from '../../engine/rules/step.js';
import { readMoves } from '../../engine/readers/move-reader.js';
import { looksLikeBoard } from '../../engine/readers/text-kind.js';
import type { Effort, SolveStatus, Verdict } from '../../engine/rules/verdict.js';
import type { BadInput, Message } from '../../engine/message.js';
import type { Solver } from '../../engine/solver-task.js';
import { blankDraft, type Draft, withText } from './draft.js';
import { cardsLeft } from './editing.js';
import { inputsOf, type SolverInputs, type SolverRequest } from './request.js';

export interface SessionOutlet {
  redraw(): void;
  emit(type: 'solve' | 'step', detail: object): void;
  refuse(input: BadInput): void;
}

/** The state of a `<freecell-solver>`: what was entered, what the solver made of it, and the step on show. */
export class SolverSession {
  readonly #solve: Solver;
  readonly #outlet: SessionOutlet;
  /** The host's request, until the visitor changes anything. */
  #request?: SolverRequest;
  #search?: AbortController;
  #nodes = 0;
  #verdict?: Verdict;
  #badMoves: readonly Message[] = [];
  #step = 0;
  /** A step that was asked for before there was a solution. */
  #earlyStep = 0;
  /** The moves that were last replayed, and the text of the board that they were replayed on. */
  #replayed?: { readonly replay: string; readonly text: string };
  /** What the latest change replaced. */
  #previous?: Draft;
  #isEdited = false;
  #hasBoardForMoves = false;

  draft = blankDraft();
  /** Moves to play back instead of a solution, as they were written. */
  replay = '';
  steps: readonly Step[] = [];
  /** The news for screen readers. Typing makes none. */
  announcement: readonly Message[] = [];

  constructor(solve: Solver, outlet: SessionOutlet) {
    this.#solve = solve;
    this.#outlet = outlet;
  }

  get status(): SolveStatus | 'idle' | 'solving' | 'invalid' {
    if (this.#refused) return 'invalid';
    return this.#verdict?.status ?? (this.isSearching ? 'solving' : 'idle');
  }

  get isSearching(): boolean {
    return !!this.#search;
  }

  get isReplay(): boolean {
    return !!this.replay.trim();
  }

  /** What the visitor has entered, as attributes. Nothing while the page shows what the host asked for. */
  get entered(): SolverInputs | undefined {
    return this.#isEdited ? inputsOf(this.draft, this.replay) : undefined;
  }

  /** What was pasted into the field for the other. */
  get misplaced(): 'board' | 'moves' | undefined {
    if (this.#hasBoardForMoves) return 'board';
    if (this.draft.problems[0]?.key === 'boardIsMoves') return 'moves';
  }

  /** There are moves to play back. A finished board's solution has none. */
  get hasMoves(): boolean {
    return this.steps.length > 0 || (!this.isReplay && this.status === 'solved');
  }

  /** A solution is on show, and the search for the shortest has not been made. */
  get mayBeShorter(): boolean {
    return !this.isReplay && this.steps.length > 0 && this.#verdict?.atLeast === undefined;
  }

  get moves(): string[] {
    return this.steps.map(({ notation }) => notation);
  }

  get step(): number {
    return this.#step;
  }

  set step(value: number) {
    this.#earlyStep = this.hasMoves ? 0 : value;
    const step = Math.max(0, Math.min(Math.trunc(value) || 0, this.steps.length));
    if (step === this.#step) return;
    this.#step = step;
    this.#outlet.redraw();
    this.#outlet.emit('step', { step, notation: this.steps[step - 1]?.notation ?? null });
  }

  /** What the page says about the text and the search. */
  get messages(): readonly Message[] {
    const { start, doubt, board, text } = this.draft;
    if (this.#hasBoardForMoves) return [{ key: 'movesAreBoard' }];
    if (this.#refused) return this.#refused.problems;
    if (doubt) return [doubt, { key: 'askReading' }];
    if (!start)
      return [text.trim() ? { key: 'cardsLeft', count: cardsLeft(board).length } : { key: 'solverPrompt' }];
    if (!this.isSearching) return [...this.#badMoves, ...this.#verdictMessages];
    const progress: Message[] = this.#nodes ? [{ key: 'searched', count: this.#nodes }] : [];
    return [...this.#badMoves, { key: 'thinking' }, ...progress];
  }

  get #verdictMessages(): Message[] {
    const { status, atLeast } = this.#verdict ?? {};
    const count = this.steps.length;
    if (status !== 'solved') return status ? [{ key: status === 'unknown' ? 'undecided' : status }] : [];
    if (this.isReplay) return [];
    if (atLeast === undefined) return [{ key: status, count }];
    return [
      { key: status, count },
      { key: atLeast === count ? 'noShorterWin' : 'noWinBelow', count: atLeast },
    ];
  }

  /** A doubt is a question to the visitor, but a refusal of the host, who is not there to answer. */
  get #refused(): BadInput | undefined {
    const { attribute, text, problems, doubt } = this.draft;
    const { badRules, value = text } = this.#request ?? {};
    const reasons = doubt && this.#request ? [doubt] : problems;
    return badRules ?? (reasons.length ? { attribute, value, problems: reasons } : undefined);
  }

  /** Puts the host's request on the table, unsolved. */
  load(request: SolverRequest): void {
    this.#replayed = undefined;
    this.edit(request.draft, request.replay);
    this.#request = request;
    this.#isEdited = false;
  }

  /** Puts a draft on the table, and drops the answer to the one before. */
  edit(draft = this.draft, replay = this.#replayFor(draft)): void {
    this.cancel();
    this.#isEdited ||= draft !== this.draft || replay !== this.replay;
    if (replay !== this.replay) this.#hasBoardForMoves = looksLikeBoard(replay);
    this.#previous = this.draft;
    this.draft = draft;
    this.replay = replay;
    this.#request = this.#verdict = undefined;
    this.steps = this.#badMoves = [];
    this.#step = this.#earlyStep = 0;
  }

  /** Moves that have been replayed belong to their board: they go with it, and come back with it. */
  #replayFor({ text }: Draft): string {
    const replayed = this.#replayed;
    if (!replayed || text === this.draft.text) return this.replay;
    if (text === replayed.text) return this.replay || replayed.replay;
    return this.replay === replayed.replay ? '' : this.replay;
  }

  /** Moves the misplaced text to its own field. A board that the moves were pasted over comes back. */
  swapFields(): void {
    const { draft, replay } = this;
    if (this.misplaced === 'board') this.edit(withText(draft, replay), '');
    else
      this.edit(
        [this.#previous, draft.before].find((earlier) => earlier?.start) ?? withText(draft, ''),
        draft.text,
      );
  }

  /** Moves the editor's caret, which leaves the answer as it is. */
  point(caret: Draft['caret']): void {
    this.draft = { ...this.draft, caret };
    this.#outlet.redraw();
  }

  /** Finds the verdict on the board, and a solution unless there are moves to replay. */
  async solve(): Promise<void> {
    if (this.isSearching) return;
    const { start } = this.draft;
    const refused = this.#refused;
    if (refused || !start || this.status === 'solved') {
      this.#announce();
      return refused && this.#outlet.refuse(refused);
    }
    const searching = this.#ask(start, 'short');
    if (this.isReplay && !this.hasMoves) this.#readReplay(start);
    await searching;
  }

  /** The solution stays on show meanwhile. */
  async findShortest(): Promise<void> {
    if (this.mayBeShorter && !this.isSearching) await this.#ask(this.draft.start!, 'shortest');
  }

  cancel(): void {
    this.#search?.abort();
    this.#search = undefined;
    this.#nodes = 0;
    this.#outlet.redraw();
  }

  #readReplay(start: Position): void {
    const { replay: value, draft } = this;
    const { steps, problems } = readMoves(start, value);
    this.#replayed = { replay: value, text: draft.text };
    this.steps = steps;
    this.#badMoves = problems;
    if (problems.length) this.#outlet.refuse({ attribute: 'replay', value, problems });
    if (draft === this.draft) this.#takeEarlyStep();
  }

  async #ask(start: Position, effort: Effort): Promise<void> {
    const { signal } = (this.#search = new AbortController());
    this.#outlet.redraw();
    const verdict = await this.#solve(start, effort, {
      signal,
      priority: 'study',
      onProgress: (nodes) => {
        if (!this.#nodes) this.announcement = [{ key: 'thinking' }];
        this.#nodes = nodes;
        this.#outlet.redraw();
      },
    });
    if (!verdict || signal.aborted) return;
    this.cancel();
    if (effort === 'shortest') this.#takeShortest(start, verdict);
    else this.#take(start, verdict);
  }

  #take(start: Position, verdict: Verdict): void {
    const { attribute, dealNumber } = this.draft;
    this.#verdict = verdict;
    if (!this.isReplay) this.steps = playLine(start, verdict.moves).steps;
    this.#announce();
    this.#outlet.emit('solve', {
      dealNumber: attribute === 'board' ? null : dealNumber,
      status: verdict.status,
      moves: this.moves,
    });
    // Unless a listener has chosen a step, or another board.
    this.#takeEarlyStep();
  }

  /** Only a shorter win replaces the one that the visitor may be halfway through copying. */
  #takeShortest(start: Position, verdict: Verdict): void {
    const { draft } = this;
    if (verdict.status === 'solved' && verdict.moves.length < this.steps.length) {
      this.step = 0;
      if (draft === this.draft) this.#take(start, verdict);
    } else {
      this.#verdict = { ...this.#verdict!, atLeast: verdict.atLeast ?? 1 };
      this.#announce();
    }
  }

  #takeEarlyStep(): void {
    if (this.#earlyStep && this.hasMoves) this.step = this.#earlyStep;
  }

  #announce(): void {
    this.announcement = [...this.messages];
    this.#outlet.redraw();
  }
}
