import { consume } from '@lit/context';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { type Findings, findingsOf } from './findings.js';
import { Review } from '../../engine/coach/review.js';
import { answerLater } from '../../engine/solver-task.js';
import type { Solver } from '../../engine/solver-task.js';
import type { Settings } from '../../storage/settings.js';
import { solverContext } from '../../ui/contexts.js';
import type { Position } from '../../engine/rules/position.js';
import { positionAfter, type Step } from '../../engine/rules/step.js';
import { InnerElement } from '../../ui/inner-element.js';
import { button } from '../../ui/widgets.js';
import { toggle } from '../../ui/fields.js';
import type { Spelling } from '../playback/frames.js';
import { reviewGraph } from './graph.js';
import { costLabel, stretchRow, wasteRow } from './rows.js';

/** Each report redraws the whole game, so a fixed number of them keeps the time in step with its length. */
const MOST_REPORTS = 50;
const UP = 'm6 15 6-6 6 6';

/**
 * Where the moves of a game went, beside a playback of it. It needs no store.
 * @fires review-step - With the step of the game that is now shown.
 * @fires play-from - With the steps that lead to the position shown.
 */
export class ReviewView extends InnerElement {
  @consume({ context: solverContext }) private solve!: Solver;
  @property({ attribute: false }) start!: Position;
  @property({ attribute: false }) steps!: readonly Step[];
  @property({ attribute: false }) step = 0;
  @property({ attribute: false }) spelling?: Spelling;
  /** Offers Play from here. */
  @property({ attribute: false }) playable = false;
  /** Offers Find a better move, to be played with these settings. */
  @property({ attribute: false }) practice?: Settings;
  /** Tells only what each move cost, and shows none of the solver's. */
  @property({ attribute: false }) costsOnly = false;
  /** Called before the first of the solver's moves is shown. It calls `show` if and when that is allowed. */
  @property({ attribute: false }) askToShow = (show: () => void): unknown => show();

  @state() private findings!: Findings;
  @state() private status: 'working' | 'done' | 'cancelled' = 'working';
  /** Shown instead of the game: its moves up to `step` and then the shortest win found, with a step of its own. */
  @state() private better?: { readonly steps: readonly Step[]; readonly step: number };
  /** While the player looks for better moves: how many moves came before each moment. */
  @state() private moments?: readonly number[];
  /**
   * Whether better moves are shown. They would spoil Find a better move, so they wait until the player has tried
   * that or asked for one.
   */
  @state() private isSpoiled = false;

  @query('.findings') private findingsBox!: HTMLElement;
  @query('.line') private lineBox!: HTMLElement;

  #review!: Review;
  #stopper?: AbortController;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A page that only moves the element puts it back at once, so the check waits a moment.
    queueMicrotask(() => this.isConnected || this.#stopper?.abort());
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isNewGame = changed.has('start') || changed.has('steps');
    if (isNewGame) void this.#examine();
    if (isNewGame || (changed.has('step') && !changed.has('better'))) this.better = undefined;
    if (this.costsOnly) this.better = this.moments = undefined;
  }

  protected override render(): TemplateResult {
    if (this.moments) {
      return html`<freecell-better-move
        .review=${this.#review}
        .moments=${this.moments}
        .settings=${this.practice}
        @finish=${() => (this.moments = undefined)}
      ></freecell-better-move>`;
    }
    const { words, start, better } = this;
    const { steps, step } = better ?? this;
    const needed = this.findings.needed[this.step];
    return html`<section
        class="findings panel"
        tabindex="0"
        data-focus
        aria-label=${words.say('review')}
        @keydown=${this.#onKeyDown}
      >
        ${this.#renderFindings()}
      </section>
      <div class="line">
        <div class="title no-print">
          ${button(words.say('reviewFindings'), () => this.#showFindings(), { look: 'row to-findings', icon: UP })}
          ${!this.costsOnly && needed > 0 && needed < Infinity ? toggle(words.say('reviewLine', { count: better?.steps.length ?? this.step + needed }), !!better, (isOn) => this.#reveal(() => this.#show(this.step, isOn))) : ''}
        </div>
        <freecell-playback-view
          .start=${start}
          .steps=${steps}
          .step=${step}
          .spelling=${this.spelling}
          .notes=${better ? undefined : guard([this.findings, words], () => [0, ...this.findings.costs].map((cost) => costLabel(words, cost)))}
          .playable=${this.playable}
          .leftHanded=${!!this.practice?.leftHanded}
          @playback-step=${({ detail }: CustomEvent<number>) => this.#onStep(detail)}
        ></freecell-playback-view>
      </div>`;
  }

  #renderFindings(): TemplateResult {
    const { words, findings, status, step } = this;
    const { needed, lead, stretches, wastes } = findings;
    const count = this.steps.length;
    const better = this.costsOnly ? 'none' : this.isSpoiled || !this.practice ? 'shown' : 'veiled';
    const wasted = wastes.reduce((sum, { cost }) => sum + cost, 0);
    return html`<div role="status">${status === 'done' ? html`<h3>${words.tell(lead)}</h3>` : ''}</div>
      ${
        status === 'done'
          ? ''
          : html`<div class="title">
              ${words.say(status === 'working' ? 'reviewing' : 'reviewStopped', { number: Math.min(needed.length, count), count })}
              ${status === 'working' ? button(words.say('cancel'), () => this.#stopper?.abort()) : ''}
            </div>`
      }
      ${reviewGraph(words, findings, count, step, (step) => this.#open(step))}
      ${this.practice && !this.costsOnly && status === 'done' && stretches.length ? button(words.say('findBetter'), () => this.#reveal(() => this.#findBetterMoves()), { look: 'primary' }) : ''}
      ${stretches.map((stretch) => stretchRow(words, this.#review, stretch, { isOpen: !!this.better && step === stretch.from, better }, () => (this.costsOnly ? this.#open(stretch.from) : this.#reveal(() => this.#open(stretch.from, true)))))}
      ${wasted ? html`<h3>${words.say('reviewWaste', { count: wasted })}</h3>` : ''}
      ${wastes.map((waste) =>
        // Each press goes on to the habit's next move.
        wasteRow(words, this.#review, waste, () =>
          this.#open(waste.indexes.find((index) => index > step) ?? waste.indexes[0]),
        ),
      )}`;
  }

  async #examine(): Promise<void> {
    this.#stopper?.abort();
    const stopper = (this.#stopper = new AbortController());
    const review = (this.#review = new Review(this.start, this.steps));
    this.status = 'working';
    this.moments = undefined;
    this.isSpoiled = false;
    this.findings = findingsOf(review);
    const reportAndSolve: Solver = (...question) => {
      const news = review.examined - this.findings.needed.length;
      if (news > review.steps.length / MOST_REPORTS) this.findings = findingsOf(review);
      return this.solve(...question);
    };
    await answerLater(review.examine(), reportAndSolve, { signal: stopper.signal, priority: 'study' });
    if (stopper !== this.#stopper) return;
    this.status = stopper.signal.aborted ? 'cancelled' : 'done';
    this.findings = findingsOf(review);
  }

  #reveal(show: () => void): void {
    if (this.isSpoiled) show();
    else this.askToShow(show);
  }

  /** Starts Find a better move, with the costly moments in the order of the game. */
  #findBetterMoves(): void {
    this.isSpoiled = true;
    this.moments = this.findings.stretches.map(({ from }) => from).sort((a, b) => a - b);
  }

  #show(step: number, isBetter = false): void {
    const { start, steps } = this;
    this.isSpoiled ||= isBetter;
    const line = isBetter ? this.#review.wins.bestLine(positionAfter(start, steps, step)) : undefined;
    this.better = line && { steps: [...steps.slice(0, step), ...line], step };
    if (step === this.step) return;
    this.step = step;
    this.raise('review-step', step);
  }

  /** On a phone the table is below the findings. Not scrollIntoView, which would scroll the host's page too. */
  #open(step: number, isBetter = false): void {
    this.#show(step, isBetter);
    this.scrollTop = this.lineBox.offsetTop;
    if (this.lineBox.offsetTop !== this.findingsBox.offsetTop)
      this.find('.transport .primary')?.focus({ preventScroll: true });
  }

  #showFindings(): void {
    this.scrollTop = this.findingsBox.offsetTop;
    this.findingsBox.focus({ preventScroll: true });
  }

  #onStep(step: number): void {
    if (this.better) this.better = { ...this.better, step };
    else this.#show(step);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { steps, step } = this.better ?? this;
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: steps.length }[event.key];
    if (target === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (target >= 0 && target <= steps.length) this.#onStep(target);
  }
}
