import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { describeMove, describeStep } from '../../engine/coach/narration.js';
import { explainHint } from '../../engine/coach/reasons.js';
import type { Review } from '../../engine/coach/review.js';
import type { Message } from '../../engine/message.js';
import type { Settings } from '../../storage/settings.js';
import { answerLater, type Solver } from '../../engine/solver-task.js';
import { solverContext } from '../../ui/contexts.js';
import type { Position } from '../../engine/rules/position.js';
import { positionAfter, type Step } from '../../engine/rules/step.js';
import { InnerElement } from '../../ui/inner-element.js';
import { drawnMove } from '../playback/drawn-move.js';
import type { Exercise } from '../practice/practice.js';
import { button } from '../../ui/widgets.js';
import { type Judgement, judgeMove } from './judge.js';
import { costLabel } from './rows.js';

/** A wrong move stays on the table for this long at least, so that it is seen to land before it goes back. */
const WRONG_MOVE_MS = 600;

const VERDICTS = {
  same: 'betterSame',
  costly: 'betterCosts',
  lost: 'betterLoses',
  undecided: 'undecided',
} as const;

/**
 * Puts the player at each costly moment of a reviewed game, to try again. Nothing is recorded.
 * @fires finish - When the player goes back to the review.
 */
export class BetterMove extends InnerElement {
  @consume({ context: solverContext }) private solve!: Solver;
  @property({ attribute: false }) review!: Review;
  /** For each moment, how many moves of the game came before it. */
  @property({ attribute: false }) moments!: readonly number[];
  @property({ attribute: false }) settings!: Settings;

  @state() private current = 0;
  /** The move on the table: one that is being judged, or a right one. */
  @state() private tried?: Step;
  @state() private isSolved = false;
  @state() private answer?: Step;
  @state() private remark: readonly Message[] = [];
  @state() private announcement: readonly Message[] = [];

  /** How many moments were solved without the answer. */
  #found = 0;
  #judging?: AbortController;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      this.raise('finish');
    });
  }

  get #index(): number {
    return this.moments[this.current];
  }

  get #position(): Position {
    return positionAfter(this.review.start, this.review.steps, this.#index);
  }

  get #isLast(): boolean {
    return this.current === this.moments.length - 1;
  }

  get #task(): Message[] {
    if (this.isSolved) return [{ key: 'betterRight' }];
    if (this.answer) return [{ key: 'reviewBetter' }, describeMove(this.#position, this.answer)];
    return [{ key: 'betterTask' }];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A page that only moves the element puts it back at once, so the check waits a moment.
    queueMicrotask(() => this.isConnected || this.#judging?.abort());
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#begin(0);
  }

  protected override render(): TemplateResult {
    const { words, review, tried, isSolved } = this;
    const index = this.#index;
    const played = review.steps[index];
    // With no win found after a move and no proof of a loss, its cost is unknown.
    const isCostKnown = review.costs[index] < Infinity || review.lostAt === index + 1;
    const exercise: Exercise = {
      number: this.current + 1,
      count: this.moments.length,
      title: words.say('reviewMove', { number: index + 1 }),
      intro: html`${words.say('reviewPlayed')} ${drawnMove(words, this.#position, played)}
      ${isCostKnown ? html`<b class="cost">${costLabel(words, review.costs[index])}</b>` : ''}`,
      task: this.#task,
      remark: this.remark,
      announcement: this.announcement,
      isSolved,
      actions: this.#renderActions(),
      view: {
        position: tried?.position ?? this.#position,
        flight: tried?.autoPlayed,
        hint: tried ? undefined : this.answer,
      },
      firstPile: played.from,
    };
    return html`<freecell-practice
      .exercise=${exercise}
      .settings=${this.settings}
      .attempt=${(step: Step) => this.#attempt(step)}
    ></freecell-practice>`;
  }

  #renderActions(): TemplateResult {
    const { words } = this;
    const back = (options = {}): TemplateResult =>
      button(words.say('backToReview'), () => this.raise('finish'), options);
    if (!this.isSolved && !this.answer) {
      return html`${back()}${button(words.say('practiceShow'), () => this.#showAnswer())}`;
    }
    const wayOn = { look: 'primary', focus: 'at-once' } as const;
    return this.#isLast
      ? html`${back(wayOn)}`
      : html`${back()} ${button(words.say('practiceNext'), () => this.#begin(this.current + 1), wayOn)}`;
  }

  #begin(current: number): void {
    this.#takeBack();
    this.current = current;
    this.isSolved = false;
    this.answer = undefined;
    this.remark = [];
    const played = describeMove(this.#position, this.review.steps[this.#index]);
    this.announcement = [{ key: 'betterMoment', number: this.#index + 1 }, played, { key: 'betterTask' }];
  }

  #takeBack(): void {
    this.#judging?.abort();
    this.tried = undefined;
  }

  #attempt(step: Step): boolean {
    if (this.tried) return false;
    this.tried = step;
    this.remark = [{ key: 'thinking' }];
    void this.#judge(step);
    return true;
  }

  async #judge(step: Step): Promise<void> {
    const { signal } = (this.#judging = new AbortController());
    const landing = new Promise((resolve) => setTimeout(resolve, WRONG_MOVE_MS));
    const judgement = await answerLater(judgeMove(this.review, this.#index, step), this.solve, { signal });
    if (judgement?.kind !== 'right') await landing;
    if (!judgement || signal.aborted) return;
    const news = describeStep(this.#position, step);
    if (judgement.kind === 'right') {
      this.isSolved = true;
      if (!this.answer) this.#found++;
      news.push({ key: 'betterRight' });
      this.remark = this.#conclusion(judgement.win);
    } else {
      this.#takeBack();
      const savesGame = judgement.kind === 'costly' && this.review.costs[this.#index] === Infinity;
      const credit: Message[] = savesGame ? [{ key: 'reviewUnfinished' }] : [];
      this.remark = [...credit, verdictOf(judgement), { key: 'betterAgain' }];
    }
    this.announcement = [...news, ...this.remark];
  }

  #showAnswer(): void {
    this.#takeBack();
    const win = this.review.wins.bestLine(this.#position);
    [this.answer] = win;
    this.remark = this.#conclusion(win);
    this.announcement = [...this.#task, ...this.remark];
  }

  /** Why the first move of the win is good and, after the last moment, the score. */
  #conclusion(win: readonly Step[]): Message[] {
    const count = this.moments.length;
    const score: Message = { key: 'betterScore', number: this.#found, count };
    return [
      explainHint(this.#position, win) ?? [],
      this.#isLast && count > 1 && this.#found ? score : [],
    ].flat();
  }
}

const verdictOf = (judgement: Exclude<Judgement, { kind: 'right' }>): Message => ({
  key: VERDICTS[judgement.kind],
  count: 'cost' in judgement ? judgement.cost : undefined,
});
