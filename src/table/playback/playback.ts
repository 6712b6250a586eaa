import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { describeStep } from '../../engine/coach/narration.js';
import { type Frame, framesOf, singlesAfter, type Spelling, WHOLE_RUNS } from './frames.js';
import { clock } from '../../engine/clock.js';
import { copyText } from '../../ui/clipboard.js';
import type { Card } from '../../engine/rules/card.js';
import { isWon, type Position } from '../../engine/rules/position.js';
import type { Step } from '../../engine/rules/step.js';
import { sentences } from '../../ui/formats.js';
import { ICONS, STEP_ICONS } from '../../ui/panels/icons.js';
import { InnerElement } from '../../ui/inner-element.js';
import { button } from '../../ui/widgets.js';
import { textToCopy, toggle } from '../../ui/fields.js';
import { printedBoard } from './printed-board.js';

const STEP_MS = 1100;
const SPEEDS = [1, 2, 4, 0.5];

/**
 * Steps through a list of moves. The table and the list both mark the move that comes next. Its owner holds the
 * step, and is asked for another by `playback-step`. It may hold the spelling too, which `playback-spelling` carries.
 * `play-from` carries the steps that lead to the position on show.
 */
export class Playback extends InnerElement {
  @property({ attribute: false }) start!: Position;
  @property({ attribute: false }) steps!: readonly Step[];
  @property({ attribute: false }) step = 0;
  @property({ attribute: false }) spelling?: Spelling;
  /** A short remark on each move, counted from 1. */
  @property({ attribute: false }) notes?: readonly string[];
  /** Offers Play from here. */
  @property({ attribute: false }) playable = false;
  /** Shows a puzzle, in which a run is one move and is never spelled out. */
  @property({ attribute: false }) fewCards = false;
  @property({ attribute: false }) leftHanded = false;

  @state() private isPlaying = false;
  @state() private speed = 0;
  @state() private copyResult?: 'copied' | 'copyThis';

  #frames: readonly Frame[] = [];
  /** How the frames spell out runs. */
  #oneCardAtATime = false;
  /** The frame on show. */
  #current = 0;
  /** The moves of one card that have been made since the last whole move. */
  #begun: readonly Step[] = [];
  #stopTimer?: () => void;
  #hasStepped = false;
  #flight?: readonly Card[];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { start, steps, spelling = WHOLE_RUNS } = this;
    const { oneCardAtATime } = spelling;
    const hasNewFrames =
      changed.has('start') || changed.has('steps') || oneCardAtATime !== this.#oneCardAtATime;
    if (hasNewFrames) {
      this.#pause();
      this.#oneCardAtATime = oneCardAtATime;
      this.#frames = framesOf(start, steps, oneCardAtATime);
    }
    const step = Math.min(this.step, steps.length);
    if (spelling.cardsMoved && spelling.step !== step)
      this.spelling = { oneCardAtATime, cardsMoved: 0, step };
    const cardsMoved = this.spelling?.cardsMoved;
    // With whole runs listed, a run that was begun card by card stays as it is on the table.
    this.#begun = cardsMoved ? singlesAfter(start, steps, step).slice(0, -1).slice(0, cardsMoved) : [];
    const before = this.#current;
    this.#current = this.#firstFrameOf(step) + (oneCardAtATime ? this.#begun.length : 0);
    if (!hasNewFrames && this.#current === before) return;
    this.#flight =
      !hasNewFrames && this.#current === before + 1 ? this.#frames[before].move?.autoPlayed : undefined;
    this.#hasStepped = this.hasUpdated;
    this.copyResult = undefined;
  }

  protected override render(): TemplateResult {
    const { words, start, steps, copyResult } = this;
    const [current, begun] = [this.#current, this.#begun];
    const { position, move, step } = this.#frames[current];
    const shown = begun.at(-1)?.position ?? position;
    const hint = begun.length ? singlesAfter(start, steps, step)[begun.length] : move;
    const count = this.#frames.length - 1;
    const progress = move ? words.say('step', { number: current + 1, count }) : words.say('end');
    const spoken = move ? `${progress}: ${sentences(words, describeStep(position, move))}` : progress;
    return html`<div class="playback" ?data-few-cards=${this.fewCards} tabindex="-1" @keydown=${this.takeKey}>
      ${guard([start], () => printedBoard(start))} ${this.#renderTransport(progress)}
      <div class="panel move-panel">
        ${copyResult === 'copyThis' ? textToCopy(words.say('copyThis'), this.#notation) : ''}
        <p role="status" class=${copyResult ? 'no-print' : 'unseen'}>
          ${copyResult ? words.say(copyResult) : this.#hasStepped && !this.isPlaying ? spoken : ''}
        </p>
        <freecell-move-log
          .frames=${this.#frames}
          .current=${current}
          .notes=${this.notes}
          @choose-frame=${({ detail }: CustomEvent<number>) => this.#jump(detail)}
        ></freecell-move-log>
        <div class="move-options no-print" ?hidden=${this.fewCards}>
          ${toggle(words.say('oneCardAtATime'), this.#oneCardAtATime, (isOn) => this.#spell(isOn, begun.length))}
          ${
            this.playable
              ? button(
                  words.say('playFromHere'),
                  () => this.raise('play-from', [...steps.slice(0, step), ...begun]),
                  {
                    disabled: isWon(position),
                  },
                )
              : ''
          }
        </div>
      </div>
      <freecell-table
        class="no-print"
        .view=${{ position: shown, hint, flight: this.#flight, fewCards: this.fewCards, leftHanded: this.leftHanded }}
      ></freecell-table>
    </div>`;
  }

  #renderTransport(progress: string): TemplateResult {
    const { words } = this;
    const current = this.#current;
    const last = this.#frames.length - 1;
    const targets = [0, this.#previous, current + 1, last];
    const jumps = words
      .say('playbackSteps')
      .split('|')
      .map((label, index) =>
        button(label, () => this.#jump(targets[index]), {
          look: 'round repeats',
          icon: STEP_ICONS[index],
          disabled: index < 2 ? this.#previous < 0 : current === last,
        }),
      );
    const play = this.isPlaying ? 'pause' : 'autoplay';
    const speed = SPEEDS[this.speed];
    const changeSpeed = (): number => (this.speed = (this.speed + 1) % SPEEDS.length);
    return html`<div class="transport no-print" part="toolbar">
      ${jumps.slice(0, 2)}
      ${button(words.say(play), () => this.#playOrPause(), { look: 'round primary', icon: ICONS[play], focus: 'heir' })}
      ${jumps.slice(2)}
      ${button(words.say('speed', { number: speed }), changeSpeed, { look: 'round', badge: `${words.number(speed)}×` })}
      ${button(words.say('copyMoves'), () => void this.#copyMoves(), { look: 'round', icon: ICONS.copyMoves })}
      <input
        type="range"
        aria-label=${words.say('moves')}
        aria-valuetext=${progress}
        max=${last}
        .value=${String(current)}
        @input=${(event: Event) => this.#jump((event.target as HTMLInputElement).valueAsNumber)}
      />
    </div>`;
  }

  get #notation(): string {
    return this.#frames.flatMap(({ move }) => move?.notation ?? []).join(' ');
  }

  #show(frame: number): void {
    const target = Math.max(0, Math.min(frame, this.#frames.length - 1));
    const { step } = this.#frames[target];
    // Set here too, since the owner's answer may come after this element has rendered.
    this.step = step;
    this.#spell(this.#oneCardAtATime, target - this.#firstFrameOf(step));
    this.performUpdate();
    this.raise('playback-step', step);
  }

  #spell(oneCardAtATime: boolean, cardsMoved: number): void {
    this.spelling = { oneCardAtATime, cardsMoved, step: this.step };
    this.raise('playback-spelling', this.spelling);
  }

  #firstFrameOf(step: number): number {
    return this.#frames.findIndex((frame) => frame.step === step);
  }

  /** The frame that Back leads to. From within a run that is listed whole, that is the run's start. */
  get #previous(): number {
    return this.#current - (this.#begun.length && !this.#oneCardAtATime ? 0 : 1);
  }

  #jump(frame: number): void {
    this.#pause();
    this.#show(frame);
  }

  #pause(): void {
    this.#stopTimer?.();
    this.isPlaying = false;
  }

  #playOn(): void {
    const next = (this.#current + 1) % this.#frames.length;
    this.isPlaying = next < this.#frames.length - 1;
    if (this.isPlaying) this.#stopTimer = clock.after(STEP_MS / SPEEDS[this.speed], () => this.#playOn());
    this.#show(next);
  }

  #playOrPause(): void {
    if (this.isPlaying) this.#pause();
    else this.#playOn();
  }

  async #copyMoves(): Promise<void> {
    this.#pause();
    this.copyResult = (await copyText(this.#notation)) ? 'copied' : 'copyThis';
    await this.updateComplete;
    this.find('textarea')?.focus();
  }

  /** Handles a key. It is public so that the owner can pass on keys that were pressed nearby. */
  takeKey(event: KeyboardEvent): void {
    const next = this.#current + 1;
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches('textarea')) return;
    const jumps: Partial<Record<string, number>> = {
      Home: 0,
      End: Infinity,
      ArrowLeft: this.#previous,
      ArrowRight: next,
      ...(target.closest('.moves') && { ArrowUp: this.#previous, ArrowDown: next }),
    };
    const jump = jumps[event.key];
    if (jump !== undefined) this.#jump(jump);
    else if (event.key === ' ' && !target.matches('button,[type=checkbox]')) this.#playOrPause();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
