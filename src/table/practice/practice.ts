import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { explainRefusal } from '../../engine/coach/room.js';
import type { Message } from '../../engine/message.js';
import type { Settings } from '../../storage/settings.js';
import { shortcutOf } from '../input/keys.js';
import { type Gesture, interpret, type PickedCards } from '../../engine/rules/gesture.js';
import type { Pile } from '../../engine/rules/pile.js';
import type { Position } from '../../engine/rules/position.js';
import { play, type Step } from '../../engine/rules/step.js';
import type { Table } from '../piles/table.js';
import type { TableView } from '../piles/view.js';
import { announced } from '../../ui/announcement.js';
import { sentences } from '../../ui/formats.js';
import { icon, ICONS } from '../../ui/panels/icons.js';
import { InnerElement } from '../../ui/inner-element.js';

/** One of a series of exercises, as it stands. */
export interface Exercise {
  /** Counted from 1. */
  readonly number: number;
  readonly count: number;
  readonly title: string;
  /** What sets the scene. */
  readonly intro: unknown;
  /** What to do now or, once solved, how it went. */
  readonly task: readonly Message[];
  /** An answer to the last try, or a tip. */
  readonly remark: readonly Message[];
  /** Read out by a screen reader whenever it is a new list. */
  readonly announcement: readonly Message[];
  readonly isSolved: boolean;
  readonly actions: unknown;
  readonly view: TableView & { readonly position: Position };
  /** Where the keys start from. */
  readonly firstPile: Pile;
}

/** A table with a task beside it, played with the controls of the game. Its owner holds the position. */
export class Practice extends InnerElement {
  @property({ attribute: false }) exercise!: Exercise;
  @property({ attribute: false }) settings!: Settings;
  /** Called with each legal move. Returns whether the owner played it. */
  @property({ attribute: false }) attempt!: (step: Step) => boolean;

  @state() private pick?: PickedCards;
  /** Shown in place of the owner's remark. */
  @state() private refusal?: readonly Message[];
  @state() private spoken: readonly Message[] = [];

  @query('freecell-table') private table!: Table;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('exercise');
    const { view, remark } = this.exercise;
    if (before && before.view.position !== view.position) this.pick = this.refusal = undefined;
    if (before && before.remark !== remark) this.refusal = undefined;
  }

  protected override render(): TemplateResult {
    const { words, pick, settings } = this;
    const { number, count, title, intro, task, remark, isSolved, actions, view } = this.exercise;
    const { markDue, leftHanded } = settings;
    const dots = Array.from({ length: count }, (_, index) => html`<i ?data-reached=${index < number}></i>`);
    return html`<section class="brief panel" ?data-solved=${isSolved} @keydown=${this.#onKeyDown}>
        <div class="title">
          <h3 .textContent=${title}></h3>
          <span
            class="progress-dots"
            role="img"
            aria-label=${words.say('practiceProgress', { number, count })}
          >
            ${dots}
          </span>
        </div>
        <div class="intro">${intro}</div>
        <div class="task">
          ${isSolved ? icon(ICONS.tick) : ''}<span .textContent=${sentences(words, task)}></span>
        </div>
        <div class="remark" part="message" .textContent=${sentences(words, this.refusal ?? remark)}></div>
        <div class="actions">${actions}</div>
      </section>
      <freecell-table
        .view=${{ ...view, pick, markDue, leftHanded, playable: !isSolved }}
        .perform=${(gesture: Gesture) => this.#perform(gesture)}
        @keydown=${this.#onKeyDown}
      ></freecell-table>
      <div class="unseen" role="status">${announced(this.spoken, sentences(words, this.spoken))}</div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { number, announcement, firstPile } = this.exercise;
    const before = changed.has('exercise') ? changed.get('exercise') : this.exercise;
    const isNext = number !== before?.number;
    // In a small box the words scroll. They are read from the top, and then the latest, which come last, matter most.
    const brief = this.find('.brief');
    if (!brief) return;
    if (isNext) brief.scrollTop = 0;
    else if (this.refusal || announcement !== before.announcement) brief.scrollTop = brief.scrollHeight;
    // Waits until the piles have rendered and the focus has moved, which would otherwise cut a screen reader short.
    setTimeout(() => {
      // Focus that is elsewhere on the page is left there.
      const hasGameFocus = !!(this.getRootNode() as ShadowRoot).activeElement;
      if (isNext && hasGameFocus) this.table.focusPile(firstPile, { preventScroll: true });
      if (announcement !== before?.announcement) this.spoken = announcement;
    });
  }

  #perform(gesture: Gesture): boolean {
    const { position } = this.exercise.view;
    const held = this.pick;
    const { pick, move, refusal } = interpret(position, held, gesture, this.settings.oneTap);
    this.pick = pick;
    if (move || pick) this.refusal = undefined;
    if (move) return this.attempt(play(position, move));
    if (refusal) {
      this.spoken = this.refusal = explainRefusal(position, refusal);
    } else if (pick) {
      const { pile, count } = pick;
      this.spoken = [{ key: 'picked', card: position.piles[pile].at(-count), count }];
    } else if (held) {
      this.spoken = [{ key: 'dropped' }];
    }
    return false;
  }

  /** An Esc with nothing to put back goes on to the owner, as the way out. */
  #onKeyDown(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event, !this.settings.noLetterKeys);
    const pile = this.table.focusedPile;
    if (event.key === 'Escape') {
      if (this.pick) this.#perform({ kind: 'cancel' });
      else if (!this.table.cancelDrag()) return;
    } else if (pile !== undefined && (shortcut === 'home' || shortcut === 'cell')) {
      if (!event.repeat) this.#perform({ kind: shortcut, pile, count: 1 });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
