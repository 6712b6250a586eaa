import type { BadInput, Message } from '../../engine/message.js';
import { findDealBehind } from '../../engine/readers/board/deal-behind.js';
import { readMoves } from '../../engine/readers/move-reader.js';
import type { Position } from '../../engine/rules/position.js';
import { playLine, type Step } from '../../engine/rules/step.js';
import type { Effort, SolveStatus, Verdict } from '../../engine/rules/verdict.js';
import type { Solver } from '../../engine/solver-task.js';
import { WHOLE_RUNS } from '../../table/playback/frames.js';
import { type Answer, describeAnswer } from './answer.js';
import { asLinked, blankDraft, type Draft, isUnderWay, withText } from './draft.js';
import { cardsLeft } from './editing.js';
import { PastedMoves } from './pasted-moves.js';
import { inputsOf, type SolverInputs, type SolverRequest } from './request.js';
import type { View } from './view.js';

export interface SessionOutlet {
  redraw(): void;
  emit(type: 'solve' | 'step', detail: object): void;
  refuse(input: BadInput): void;
}

/** The state of a `<freecell-solver>`: what was entered, what the solver made of it, and the step on show. */
export class SolverSession {
  readonly #solve: Solver;
  readonly #outlet: SessionOutlet;
  readonly #pasted = new PastedMoves();
  /** The host's request, until the visitor changes anything. */
  #request?: SolverRequest;
  #search?: { readonly stopper: AbortController; nodes: number };
  #answer?: Answer;
  #badMoves: readonly Message[] = [];
  #step = 0;
  /** A step that was asked for before there was a solution. */
  #earlyStep = 0;
  /** The shortest win has been asked for, and that search has not been cancelled. */
  #wantsShortest = false;
  /** What the latest change replaced. */
  #previous?: Draft;
  #isEdited = false;

  draft = blankDraft();
  steps: readonly Step[] = [];
  spelling = WHOLE_RUNS;
  /** The news for screen readers. Typing makes none. */
  announcement: readonly Message[] = [];

  constructor(solve: Solver, outlet: SessionOutlet) {
    this.#solve = solve;
    this.#outlet = outlet;
  }

  get status(): SolveStatus | 'idle' | 'solving' | 'invalid' {
    if (this.#refused) return 'invalid';
    return this.#answer?.status ?? (this.isSearching ? 'solving' : 'idle');
  }

  get isSearching(): boolean {
    return !!this.#search;
  }

  /** Moves to play back instead of a solution, as they were written. */
  get replay(): string {
    return this.#pasted.text;
  }

  get isReplay(): boolean {
    return !!this.replay.trim();
  }

  /** What the visitor has entered, as attributes. Nothing while the page shows what the host asked for. */
  get entered(): SolverInputs | undefined {
    return this.#isEdited ? inputsOf(this.draft, this.replay) : undefined;
  }

  /** Which kind of text, if any, was pasted into the field for the other kind. */
  get misplaced(): 'board' | 'moves' | undefined {
    if (this.#pasted.isBoard) return 'board';
    if (this.draft.problems[0]?.key === 'boardIsMoves') return 'moves';
  }

  /** There are moves to play back. A finished board's solution has none. */
  get hasMoves(): boolean {
    return this.steps.length > 0 || (!this.isReplay && this.status === 'solved');
  }

  /** A solution is on show, and the search for the shortest has not been made. */
  get mayBeShorter(): boolean {
    return !this.isReplay && this.steps.length > 0 && this.#answer?.atLeast === undefined;
  }

  /** The deal that a lost game began as. */
  get dealBehind(): number | undefined {
    return this.#answer?.dealBehind;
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
    if (step !== this.spelling.step) this.spelling = { ...this.spelling, cardsMoved: 0, step };
    this.#outlet.redraw();
    this.#outlet.emit('step', { step, notation: this.steps[step - 1]?.notation ?? null });
  }

  get view(): View {
    const isUnconfirmed = !!this.draft.doubt || (!!this.draft.proposal && this.status === 'idle');
    return { ...this.spelling, isShortest: this.#wantsShortest, isUnconfirmed };
  }

  set view({ isShortest, isUnconfirmed, ...spelling }: View) {
    this.spelling = { ...spelling, step: this.#earlyStep || this.#step };
    this.#wantsShortest ||= isShortest && !this.isReplay;
    if (isShortest) void this.findShortest();
    if (!isUnconfirmed) this.draft = asLinked(this.draft);
    else if (this.draft.start && this.status === 'idle') this.draft = { ...this.draft, proposal: {} };
    this.#outlet.redraw();
  }

  /** What the page says about the text and the search. */
  get messages(): readonly Message[] {
    const { start, doubt, board, text, proposal } = this.draft;
    if (this.#pasted.isBoard) return [{ key: 'movesAreBoard' }];
    if (this.#refused) return this.#refused.problems;
    if (doubt) return [doubt, { key: 'askReading' }];
    if (!start)
      return [
        text.trim() || proposal
          ? { key: 'cardsLeft', count: cardsLeft(board).length }
          : { key: 'solverPrompt' },
      ];
    if (this.#search) {
      const { nodes: count } = this.#search;
      return [
        ...this.#badMoves,
        { key: 'thinking' },
        ...(count ? [{ key: 'searched', count } as const] : []),
      ];
    }
    if (!this.#answer) return proposal ? [{ key: 'askReading' }] : this.#badMoves;
    return [
      ...this.#badMoves,
      ...describeAnswer(this.#answer, this.isReplay ? undefined : this.steps.length),
    ];
  }

  /**
   * The refusal of the input, if any. Doubtful text is a question for a visitor, but is refused from a host, who
   * cannot answer.
   */
  get #refused(): BadInput | undefined {
    const { attribute, text, problems, doubt } = this.draft;
    const { badRules, value = text } = this.#request ?? {};
    const reasons = doubt && this.#request ? [doubt] : problems;
    return badRules ?? (reasons.length ? { attribute, value, problems: reasons } : undefined);
  }

  /** Puts the host's request on the table, unsolved. */
  load(request: SolverRequest): void {
    this.#pasted.belongTo();
    this.edit(request.draft, request.replay);
    this.#request = request;
    this.#isEdited = false;
  }

  /** Puts a draft on the table, and drops the answer to the one before. */
  edit(draft = this.draft, replay?: string): void {
    this.cancel();
    const before = this.replay;
    if (replay === undefined) this.#pasted.follow(this.draft.text, draft.text);
    else this.#pasted.write(replay);
    this.#isEdited ||= draft !== this.draft || before !== this.replay;
    this.#previous = this.draft;
    this.draft = draft;
    this.#request = this.#answer = undefined;
    this.steps = this.#badMoves = [];
    this.#step = this.#earlyStep = 0;
    this.#wantsShortest = false;
    this.spelling = WHOLE_RUNS;
  }

  /** Moves the misplaced text to its own field. A board that the moves were pasted over comes back. */
  swapFields(): void {
    const { draft, replay } = this;
    const covered = [this.#previous, draft.before].find((earlier) => earlier?.start);
    if (this.misplaced === 'board') this.edit(withText(draft, replay), '');
    else this.edit(covered ?? withText(draft, ''), draft.text);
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

  /** Searches for the shortest win. The present solution stays on show meanwhile. */
  async findShortest(): Promise<void> {
    const { start } = this.draft;
    if (!start || !this.#answer || !this.mayBeShorter || this.isSearching) return;
    this.#wantsShortest = true;
    await this.#ask(start, 'shortest', this.#answer);
  }

  cancel(): void {
    if (this.#search) this.#wantsShortest = false;
    this.#search?.stopper.abort();
    this.#search = undefined;
    this.#outlet.redraw();
  }

  #readReplay(start: Position): void {
    const { replay: value, draft } = this;
    const { steps, problems } = readMoves(start, value);
    this.#pasted.belongTo(draft.text);
    this.steps = steps;
    this.#badMoves = problems;
    if (problems.length) this.#outlet.refuse({ attribute: 'replay', value, problems });
    if (draft === this.draft) this.#takeEarlyStep();
  }

  /** `known` is the win that a search for the shortest has to beat. */
  async #ask(start: Position, effort: Effort, known?: Verdict): Promise<void> {
    const search = (this.#search = { stopper: new AbortController(), nodes: 0 });
    const { signal } = search.stopper;
    this.#outlet.redraw();
    const verdict = await this.#solve(start, effort, {
      signal,
      priority: 'study',
      onProgress: (nodes) => {
        if (!search.nodes) this.announcement = [{ key: 'thinking' }];
        search.nodes = nodes;
        this.#outlet.redraw();
      },
    });
    if (!verdict || signal.aborted) return;
    this.#search = undefined;
    if (known) this.#takeShortest(start, verdict, known);
    else if (this.#wantsShortest && verdict.moves.length) await this.#ask(start, 'shortest', verdict);
    else this.#take(start, verdict);
  }

  #take(start: Position, verdict: Verdict): void {
    const { attribute, dealNumber } = this.draft;
    const isLostInPlay = verdict.status === 'unsolvable' && isUnderWay(start);
    this.#answer = isLostInPlay
      ? {
          ...verdict,
          isUnderWay: true,
          dealBehind: findDealBehind(start.piles.slice(0, start.rules.cascades), start.rules),
        }
      : verdict;
    if (!this.isReplay) this.steps = playLine(start, verdict.moves).steps;
    this.#announce();
    this.#outlet.emit('solve', {
      dealNumber: attribute === 'board' ? null : dealNumber,
      status: verdict.status,
      moves: this.moves,
    });
    // Goes to the step that was asked for earlier, unless a listener has chosen a step or another board.
    this.#takeEarlyStep();
  }

  /** Only a shorter win replaces the one that the visitor may be halfway through copying. */
  #takeShortest(start: Position, verdict: Verdict, known: Verdict): void {
    const { draft, hasMoves } = this;
    const isShorter = verdict.status === 'solved' && verdict.moves.length < known.moves.length;
    const answer = isShorter ? verdict : { ...known, atLeast: verdict.atLeast ?? 1 };
    if (hasMoves && !isShorter) {
      this.#answer = answer;
      return this.#announce();
    }
    if (hasMoves) {
      this.spelling = { ...this.spelling, cardsMoved: 0 };
      this.step = 0;
    }
    if (draft === this.draft) this.#take(start, answer);
  }

  #takeEarlyStep(): void {
    if (this.#earlyStep && this.hasMoves) this.step = this.#earlyStep;
  }

  #announce(): void {
    this.announcement = [...this.messages];
    this.#outlet.redraw();
  }
}
