import { html, type TemplateResult } from 'lit';
import { describeMove } from '../../game/coach/narration.js';
import { type Mistake, type Review, reviewGame } from '../../game/coach/review.js';
import { playLine, positionAfter, type Step } from '../../rules/step.js';
import type { Study } from '../game/controls.js';
import { GamePart } from '../game/game-part.js';
import { button } from '../shared/widgets.js';
import type { Playback } from './playback.js';
import { reviewGraph } from './review-graph.js';

/** A solution or a review, shown in place of the game, which stays as it was. */
export class StudyView extends GamePart {
  static override properties = { study: {} };

  declare study: Study;

  #step = 0;
  #review: Review = { needed: [], mistakes: [], done: false };
  #reviewing?: AbortController;
  /** The mistake being shown, with the game as it would have gone. */
  #branch?: { index: number; steps: Step[] };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    queueMicrotask(() => this.isConnected || this.#stopReview());
  }

  protected override render(): TemplateResult {
    const { words, controls } = this.scene;
    const { kind, start, steps } = this.study;
    const isReview = kind === 'review';
    const notes = this.#review.needed.map((count) =>
      Number.isNaN(count) || !count
        ? ''
        : `(${words.say(count === Infinity ? 'reviewLost' : 'reviewNeeded', { count })})`,
    );
    return html`
      <div class="title">
        <h2>${isReview ? words.say('review') : words.say('winIn', { count: steps.length })}</h2>
        ${button(words.say('backToGame'), () => controls.showStudy())}
      </div>
      <freecell-playback
        .start=${start}
        .steps=${this.#branch?.steps ?? steps}
        .step=${this.#step}
        .onStep=${(step: number) => this.#show(step, this.#branch)}
        .aside=${isReview ? this.#renderReview() : ''}
        .notes=${this.#branch ? undefined : notes}
      ></freecell-playback>
    `;
  }

  protected override async firstUpdated(): Promise<void> {
    if (this.study.kind === 'review') void this.#runReview();
    await this.find<Playback>('freecell-playback')!.updateComplete;
    // Unless the player has gone on to something else on the page while the solver was thinking.
    if ((this.getRootNode() as ShadowRoot).activeElement)
      this.find('.transport .primary')!.focus({ preventScroll: true });
  }

  async #runReview(): Promise<void> {
    const { start, steps } = this.study;
    const { signal } = (this.#reviewing = new AbortController());
    for await (const review of reviewGame(start, steps, this.scene.controls.store.ports.solve, signal)) {
      this.#review = review;
      if (review.done && this.hasFocus) this.#keepFocus();
      this.requestUpdate();
    }
  }

  #stopReview(): void {
    this.#reviewing?.abort();
    this.requestUpdate();
  }

  /** For when a button in the findings is about to go. */
  #keepFocus(): void {
    if (this.find('.passing:focus')) this.find('.playback')!.focus({ preventScroll: true });
  }

  #show(step: number, branch?: { index: number; steps: Step[] }): void {
    this.#step = step;
    this.#branch = branch;
    this.requestUpdate();
  }

  #renderReview(): TemplateResult {
    const { words } = this;
    const { needed, mistakes, done } = this.#review;
    const count = this.study.steps.length;
    const branch = this.#branch;
    const isWorking = !done && !this.#reviewing?.signal.aborted;
    const passingButton = (label: string, onClick: () => void): TemplateResult =>
      button(label, () => (this.#keepFocus(), onClick()), { look: 'passing' });
    return html`<div class="findings">
      <small>${words.say('reviewGraph')}</small>
      ${reviewGraph(this.#review, count, branch?.index ?? this.#step, (step) => this.#show(step))}
      ${
        isWorking
          ? html`<div class="title">
              <small>${words.say('reviewing', { number: Math.min(needed.length, count), count })}</small>
              ${passingButton(words.say('cancel'), () => this.#stopReview())}
            </div>`
          : ''
      }
      <div role="status">
        ${done && !mistakes.length ? words.say(needed[0] === Infinity ? 'dealUnwinnable' : 'reviewClean') : ''}
      </div>
      ${mistakes.map((mistake) => this.#renderMistake(mistake))}
    </div>`;
  }

  /** Pressed, it swaps the player's line for the better one, from the position before the move. */
  #renderMistake({ index, cost, better }: Mistake): TemplateResult {
    const { words } = this;
    const { start, steps } = this.study;
    const before = positionAfter(start, steps, index);
    const isShown = this.#branch?.index === index;
    const show = (): void =>
      this.#show(
        index,
        isShown ? undefined : { index, steps: [...steps.slice(0, index), ...playLine(before, better).steps] },
      );
    const [betterStep] = playLine(before, better.slice(0, 1)).steps;
    return html`<button part="button" class="button row mistake" aria-pressed=${isShown} @click=${show}>
      <span>
        ${words.say(cost === Infinity ? 'reviewLoss' : 'reviewCost', { number: index + 1, count: cost })}
        <small>${words.say('reviewPlayed')} ${words.tell(describeMove(before, steps[index]))}</small>
        <small>${words.say('reviewBetter')} ${words.tell(describeMove(before, betterStep))}</small>
      </span>
    </button>`;
  }
}
