import { formatBoard } from '../../rules/text/board-writer.js';
import type { Position } from '../../rules/position.js';
import { rulesKey } from '../../rules/rules.js';
import { playLine, positionAfter, type Step } from '../../rules/step.js';
import type { Effort, Verdict } from '../../rules/verdict.js';
import { type Game, positionOf } from '../game.js';
import { has } from '../house.js';
import { isDeadEnd } from '../offers.js';
import { notice } from '../message.js';
import { describeMove } from '../../coach/narration.js';
import { explainHint } from '../../coach/reasons.js';
import { playable, type Snapshot } from '../snapshot.js';
import type { Store } from '../store.js';

const keyOf = (position: Position): string => rulesKey(position.rules) + formatBoard(position);

/** With `wins` false, the one step is only the solver's best guess. */
interface Answer {
  readonly steps: Step[];
  readonly wins: boolean;
}

/** Answers the player's questions with the solver. An answer about a position they have left is dropped. */
export class Coach {
  readonly #store: Store;
  /** The last solution found, by the positions along it: following hints keeps to it, and so cannot loop. */
  #plan = new Map<string, Step[]>();
  #questions = new AbortController();
  /** The search for a win from here, which all who ask at once share. */
  #winning?: Promise<Answer | undefined>;
  #waiting = 0;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe((previous) => this.#follow(previous));
  }

  /** Abandons every search. */
  stop(): void {
    this.#questions.abort();
    this.#questions = new AbortController();
    this.#winning = undefined;
  }

  /** Points out the next move with its reason, and resolves with it in notation. */
  async hint(): Promise<string | null> {
    const { signal } = this.#questions;
    const answer = await this.#findWin();
    if (!answer || signal.aborted) return null;
    const [move] = answer.steps;
    const position = positionOf(this.#store.snapshot.game!);
    const reason = answer.wins && explainHint(position, answer.steps);
    this.#store.showHint(move, [
      { key: answer.wins ? 'hintIs' : 'hintGuess' },
      describeMove(position, move),
      ...(reason ? [reason] : []),
    ]);
    return move.notation;
  }

  /** The whole way to a win from here. */
  async solution(): Promise<Step[] | undefined> {
    const { signal } = this.#questions;
    const answer = await this.#findWin();
    if (!answer || signal.aborted) return;
    if (!answer.wins) return void this.#store.tell(notice({ key: 'undecided' }));
    return answer.steps;
  }

  /** "Can I still win?" Unasked, it speaks only of a loss. */
  async check(asked = true): Promise<void> {
    const game = playable(this.#store.snapshot);
    const verdict = game && (await this.#ask(positionOf(game), 'quick', asked));
    if (verdict?.status === 'unsolvable') await this.#tellLost(game!, asked);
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
    store.events.batch(() => {
      for (let count = game.moveCount; count > winnable; count--) store.undo();
      store.tell(notice({ key: 'rewound', count: game.moveCount - winnable }));
    });
  }

  #findWin(): Promise<Answer | undefined> {
    const winning = (this.#winning ??= this.#searchForWin().finally(() => {
      if (this.#winning === winning) this.#winning = undefined;
    }));
    return winning;
  }

  /** A proved loss is told to the player. */
  async #searchForWin(): Promise<Answer | undefined> {
    const game = playable(this.#store.snapshot);
    if (!game) return;
    const position = positionOf(game);
    const planned = this.#plan.get(keyOf(position));
    if (planned) return { steps: planned, wins: true };

    const verdict = await this.#ask(position, 'short');
    if (!verdict) return;
    if (verdict.status === 'unsolvable') return void (await this.#tellLost(game));
    const wins = verdict.status === 'solved';
    const { steps } = playLine(position, wins ? verdict.moves : [verdict.promising ?? '']);
    if (!steps.length) return void this.#store.tell(notice({ key: 'undecided' }));
    if (wins) {
      this.#plan = new Map(
        steps.map((_, done) => [keyOf(positionAfter(position, steps, done)), steps.slice(done)]),
      );
    }
    return { steps, wins };
  }

  async #tellLost(game: Game, asked = true): Promise<void> {
    const atStart = game.moveCount ? await this.#ask(game.start, 'quick', asked) : { status: 'unsolvable' };
    if (atStart) this.#store.showLoss(atStart.status === 'unsolvable' ? 'deal' : 'position', asked);
  }

  async #ask(position: Position, effort: Effort, isAwaited = true): Promise<Verdict | undefined> {
    const store = this.#store;
    const { signal } = this.#questions;
    let reports = 0;
    // Only a wait long enough to show on screen is worth interrupting a screen reader for.
    const onProgress = (): unknown => isAwaited && ++reports === 2 && store.announce({ key: 'thinking' });
    if (isAwaited) store.setThinking(++this.#waiting > 0);
    const verdict = await store.ports.solve(position, effort, { signal, onProgress });
    if (isAwaited) store.setThinking(--this.#waiting > 0);
    return signal.aborted ? undefined : verdict;
  }

  #follow(previous: Snapshot): void {
    const { snapshot } = this.#store;
    const [before, after] = [previous, snapshot].map(playable);
    const warns = ({ settings, house }: Snapshot): boolean => settings.checkEveryMove && has(house, 'hint');
    const hasMoved =
      (before && positionOf(before)) !== (after && positionOf(after)) || before?.id !== after?.id;
    if (hasMoved) this.stop();
    if (!after?.moveCount) return;
    // A dead end needs no search, but whether the deal could be won at all decides what is worth offering.
    if (hasMoved && isDeadEnd(after)) void this.#tellLost(after, false);
    else if (warns(snapshot) && (hasMoved || !warns(previous))) void this.check(false);
  }
}
