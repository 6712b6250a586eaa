import { formatBoard } from '../../rules/text/board-writer.js';
import type { Position } from '../../rules/position.js';
import { playLine, positionAfter, type Step } from '../../rules/step.js';
import type { Effort, Verdict } from '../../rules/verdict.js';
import { type Game, isFinished, positionOf } from '../game.js';
import { notice } from '../message.js';
import { describeMove } from './narration.js';
import { playable, type Snapshot } from '../snapshot.js';
import type { Store } from '../store.js';

/** Answers the player's questions with the solver. An answer about a position they have left is dropped. */
export class Coach {
  readonly #store: Store;
  /** The last solution found, by the positions along it: following hints keeps to it, and so cannot loop. */
  #plan = new Map<string, Step[]>();
  #questions = new AbortController();
  #scoring?: AbortController;
  #waiting = 0;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe((previous) => this.#follow(previous));
  }

  /** Abandons every search. */
  stop(): void {
    this.#dropQuestions();
    this.#scoring?.abort();
    this.#scoring = undefined;
  }

  /** Points out the next move, and resolves with it in notation. */
  async hint(): Promise<string | null> {
    const store = this.#store;
    const { signal } = this.#questions;
    const answer = await this.#findWin();
    if (!answer || signal.aborted) return null;
    const [move] = answer.steps;
    const game = store.snapshot.game!;
    if (store.snapshot.hint?.notation !== move.notation) store.amend({ hints: game.hints + 1 });
    const described = describeMove(positionOf(game), move);
    store.tell(
      { messages: [{ key: answer.wins ? 'hintIs' : 'hintGuess' }, described] },
      { hint: move, pick: undefined },
    );
    return move.notation;
  }

  /** The whole way to a win from here. It counts as a hint. */
  async solution(): Promise<Step[] | undefined> {
    const { signal } = this.#questions;
    const answer = await this.#findWin();
    if (!answer || signal.aborted) return;
    if (!answer.wins) return void this.#store.tell(notice({ key: 'undecided' }));
    this.#store.amend({ hints: this.#store.snapshot.game!.hints + 1 });
    return answer.steps;
  }

  /** "Can I still win?" Unasked, it speaks only of a loss. */
  async check(asked = true): Promise<void> {
    const game = playable(this.#store.snapshot);
    const verdict = game && (await this.#ask(positionOf(game), 'quick'));
    if (verdict?.status === 'unsolvable') await this.#tellLost(game!);
    else if (verdict && asked)
      this.#store.tell(notice({ key: verdict.status === 'solved' ? 'winnable' : 'undecided' }));
  }

  /** Undoes moves back to the last position that can be won. */
  async rewind(): Promise<void> {
    const store = this.#store;
    const game = playable(store.snapshot);
    if (!game) return;
    // A lost game stays lost, so the turning point can be found by halving.
    let winnable = -1;
    for (let lost = game.moveCount; lost - winnable > 1;) {
      const middle = (winnable + lost) >> 1;
      const verdict = await this.#ask(positionAfter(game.start, game.steps, middle), 'quick');
      if (!verdict) return;
      if (verdict.status === 'solved') winnable = middle;
      else lost = middle;
    }
    if (winnable < 0) return store.tell(notice({ key: 'undecided' }));
    store.outlet.events.batch(() => {
      for (let count = game.moveCount; count > winnable; count--) store.undo();
      store.tell(notice({ key: 'rewound', count: game.moveCount - winnable }));
    });
  }

  /** With `wins` false, the one step is only the solver's best guess. A proved loss is told to the player. */
  async #findWin(): Promise<{ steps: Step[]; wins: boolean } | undefined> {
    const game = playable(this.#store.snapshot);
    if (!game) return;
    const position = positionOf(game);
    const planned = this.#plan.get(formatBoard(position));
    if (planned) return { steps: planned, wins: true };

    const verdict = await this.#ask(position, 'short');
    if (!verdict) return;
    if (verdict.status === 'unsolvable') return void (await this.#tellLost(game));
    const wins = verdict.status === 'solved';
    const { steps } = playLine(position, wins ? verdict.moves : [verdict.promising ?? '']);
    if (!steps.length) return void this.#store.tell(notice({ key: 'undecided' }));
    if (wins) {
      this.#plan = new Map(
        steps.map((_, done) => [formatBoard(positionAfter(position, steps, done)), steps.slice(done)]),
      );
    }
    return { steps, wins };
  }

  async #tellLost(game: Game): Promise<void> {
    const atStart = game.moveCount ? await this.#ask(game.start, 'quick') : { status: 'unsolvable' };
    if (!atStart) return;
    const loss =
      atStart.status === 'unsolvable'
        ? notice({ key: 'dealUnwinnable' }, 'newGame')
        : notice({ key: 'lost' }, 'rewind', 'review');
    this.#store.update({ loss, notice: undefined, announcement: loss.messages });
  }

  async #ask(position: Position, effort: Effort): Promise<Verdict | undefined> {
    const store = this.#store;
    const { signal } = this.#questions;
    this.#waiting++;
    store.update({ thinking: true });
    let reports = 0;
    // Only a wait long enough to show on screen is worth interrupting a screen reader for.
    const onProgress = (): unknown =>
      ++reports === 2 && store.update({ announcement: [{ key: 'thinking' }] });
    const verdict = await store.ports.solve(position, effort, { signal, onProgress });
    store.update({ thinking: --this.#waiting > 0 });
    return signal.aborted ? undefined : verdict;
  }

  #dropQuestions(): void {
    this.#questions.abort();
    this.#questions = new AbortController();
  }

  #follow(previous: Snapshot): void {
    const { game, settings, present, flight } = this.#store.snapshot;
    const [before, after] = [previous, this.#store.snapshot].map(playable);
    if (game?.id !== previous.game?.id) this.stop();
    if ((before && positionOf(before)) !== (after && positionOf(after))) {
      this.#dropQuestions();
      if (settings.checkEveryMove && flight) void this.check(false);
    }
    // A daily shows the score to beat from the start; other games show it with the result.
    if (present && game?.solverMoves === null && !this.#scoring && (game.day !== null || isFinished(game))) {
      void this.#score(game);
    }
  }

  async #score({ start, day }: Game): Promise<void> {
    const store = this.#store;
    const { signal } = (this.#scoring = new AbortController());
    const verdict = await store.ports.solve(start, 'best', { signal, priority: 'idle' });
    if (signal.aborted || verdict?.status !== 'solved') return;
    store.amend({ solverMoves: verdict.moves.length });
    if (day !== null && isFinished(store.snapshot.game!))
      await store.archive.score(day, verdict.moves.length);
  }
}
