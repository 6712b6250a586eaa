import { html, type PropertyValues, type TemplateResult } from 'lit';
import { sentences } from '../shared/formats.js';
import { notationOf } from '../../game/game.js';
import { describeMove, describeSafeCards, describeStep } from '../../game/coach/narration.js';
import { clock } from '../../platform/clock.js';
import { copyText } from '../../platform/share.js';
import type { Position } from '../../rules/position.js';
import { positionAfter, type Step } from '../../rules/step.js';
import type { TableView } from '../shared/contexts.js';
import { ICONS, STEP_ICONS } from '../shared/icons.js';
import { InnerElement } from '../shared/inner-element.js';
import { button, textToCopy } from '../shared/widgets.js';

const STEP_MS = 1100;
const SPEEDS = [1, 2, 4, 0.5];

/** Steps through a line of play on a read-only table. Its owner holds the step. */
export class Playback extends InnerElement {
  static override properties = { start: {}, steps: {}, step: {}, onStep: {}, aside: {}, notes: {} };

  declare start: Position;
  declare steps: readonly Step[];
  declare step: number;
  declare onStep: (step: number) => void;
  /** Shown above the list of moves. */
  declare aside?: unknown;
  /** A remark for each step, from 0. */
  declare notes?: readonly string[];

  #playing = false;
  #speed = 0;
  #stopTimer?: () => void;
  #copy?: 'copied' | 'copyThis';
  #hasStepped = false;
  #flight?: Step['autoPlayed'];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#play(false);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('steps')) this.#play(false);
    if (changed.has('steps') || changed.has('step')) {
      if (this.find('textarea:focus')) this.find('.playback')!.focus({ preventScroll: true });
      this.#copy = undefined;
      this.#hasStepped = this.hasUpdated;
    }
    if (changed.has('step')) {
      this.#flight =
        this.step === changed.get('step')! + 1 ? this.steps[this.step - 1].autoPlayed : undefined;
    }
  }

  protected override render(): TemplateResult {
    const { words, start, steps, step } = this;
    const view: TableView = {
      position: positionAfter(start, steps, step),
      hint: this.#playing ? undefined : steps[step],
      flight: this.#flight,
    };
    const progress = words.say('step', { number: step, count: steps.length });
    const spoken = step
      ? describeStep(positionAfter(start, steps, step - 1), steps[step - 1])
      : [{ key: 'start' } as const];
    const jumps = words
      .say('playbackSteps')
      .split('|')
      .map((label, index) => {
        const target = this.#clamp([0, step - 1, step + 1, steps.length][index]);
        return button(label, () => this.#jump(target), {
          look: 'round',
          icon: STEP_ICONS[index],
          disabled: target === step,
        });
      });
    const play = this.#playing ? 'pause' : 'autoplay';
    return html`<div class="playback" tabindex="-1" @keydown=${this.#onKeyDown}>
      <div class="transport" part="toolbar">
        ${jumps.slice(0, 2)}
        ${button(words.say(play), () => this.#play(!this.#playing), { look: 'round primary', icon: ICONS[play] })}
        ${jumps.slice(2)}
        ${button(words.say('speed', { number: SPEEDS[this.#speed] }), () => this.#changeSpeed(), { look: 'speed' })}
        ${button(words.say('copyMoves'), () => void this.#copyMoves(), { look: 'round', icon: ICONS.copyMoves })}
        <input
          type="range"
          aria-label=${words.say('moves')}
          aria-valuetext=${progress}
          max=${steps.length}
          .value=${String(step)}
          @input=${(event: Event) => this.#jump((event.target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      <div class="panel aside">
        ${this.#copy === 'copyThis' ? textToCopy(words.say('copyThis'), this.#notation) : ''}
        <p role="status" class=${this.#copy ? '' : 'unseen'}>
          ${this.#copy ? words.say(this.#copy) : this.#playing || !this.#hasStepped ? '' : `${progress}: ${sentences(words, spoken)}`}
        </p>
        ${this.aside}
        <ol class="moves">
          ${[undefined, ...steps].map((item, index) => this.#renderStep(index, item))}
        </ol>
      </div>
      <freecell-table .view=${view}></freecell-table>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('step')) return;
    const list = this.find('.moves')!;
    const current = this.find('[aria-current=step]')!;
    // Not scrollIntoView, which would scroll the host's page too.
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    if (list.matches(':focus-within')) current.focus({ preventScroll: true });
  }

  get #notation(): string {
    return notationOf(this.steps).join(' ');
  }

  #renderStep(index: number, step?: Step): TemplateResult {
    const { words } = this;
    const isCurrent = index === this.step;
    const move = step && describeMove(positionAfter(this.start, this.steps, index - 1), step);
    const remarks = [this.notes?.[index], step && sentences(words, describeSafeCards(step, 52))];
    return html`<li>
      <button
        part="button"
        class="button row"
        tabindex=${isCurrent ? 0 : -1}
        aria-current=${isCurrent ? 'step' : 'false'}
        @click=${() => this.#jump(index)}
      >
        <b>${index || ''}</b>
        <span
          >${move ? words.tell(move) : words.say('start')}
          <small>${remarks.filter(Boolean).join(' ')}</small></span
        >
      </button>
    </li>`;
  }

  #clamp(step: number): number {
    return Math.max(0, Math.min(step, this.steps.length));
  }

  #jump(step: number): void {
    this.#play(false);
    this.onStep(this.#clamp(step));
  }

  #play(playing: boolean): void {
    this.#stopTimer?.();
    this.#playing = playing;
    this.requestUpdate();
    if (!playing) return;
    const next = this.step < this.steps.length ? this.step + 1 : 0;
    this.#playing = next < this.steps.length;
    if (this.#playing) this.#stopTimer = clock.after(STEP_MS / SPEEDS[this.#speed], () => this.#play(true));
    this.onStep(next);
  }

  #changeSpeed(): void {
    this.#speed = (this.#speed + 1) % SPEEDS.length;
    this.requestUpdate();
  }

  async #copyMoves(): Promise<void> {
    this.#play(false);
    this.#copy = (await copyText(this.#notation)) ? 'copied' : 'copyThis';
    this.requestUpdate();
    await this.updateComplete;
    this.find('textarea')?.focus();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { step } = this;
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches('textarea')) return;
    const jumps: Partial<Record<string, number>> = {
      Home: 0,
      End: Infinity,
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      ...(target.closest('.moves') && { ArrowUp: step - 1, ArrowDown: step + 1 }),
    };
    const jump = jumps[event.key];
    if (jump !== undefined) this.#jump(jump);
    else if (event.key === ' ' && !target.matches('button')) this.#play(!this.#playing);
    else return;
    event.preventDefault();
  }
}
