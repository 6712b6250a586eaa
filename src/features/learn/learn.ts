import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { describeMove, describeStep } from '../../engine/coach/narration.js';
import type { Message } from '../../engine/message.js';
import type { Settings } from '../../storage/settings.js';
import type { Position } from '../../engine/rules/position.js';
import { type Rules, rulesKey } from '../../engine/rules/rules.js';
import { positionAfter, type Step } from '../../engine/rules/step.js';
import { InnerElement } from '../../ui/inner-element.js';
import { isTouchOnly } from '../../table/input/device.js';
import type { Exercise } from '../../table/practice/practice.js';
import { button } from '../../ui/widgets.js';
import { answerTo, fulfils, type Lesson, lessonsFor, type Task } from './lessons.js';

/** As a hint's `to`, it leaves the player to find the card's place. */
const NO_PILE = -1;

/**
 * The lessons, one after another. Only the move that a task asks for is played, so nobody can get stuck.
 * @fires finish - When the player leaves the last lesson.
 */
export class Learn extends InnerElement {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) settings!: Settings;

  @state() private index = 0;
  /** One for each task of this lesson that is done. */
  @state() private steps: readonly Step[] = [];
  @state() private remark: readonly Message[] = [];
  @state() private announcement: readonly Message[] = [];
  @state() private showsAnswer = false;

  #lessons: readonly Lesson[] = [];

  get #lesson(): Lesson {
    return this.#lessons[this.index];
  }

  get #position(): Position {
    return positionAfter(this.#lesson.start, this.steps);
  }

  get #task(): Task | undefined {
    return this.#lesson.tasks[this.steps.length];
  }

  get #isLast(): boolean {
    return this.index === this.#lessons.length - 1;
  }

  get #instruction(): Message[] {
    const task = this.#task;
    if (task) return [{ key: task.phrase, card: task.card }];
    return this.#isLast ? [{ key: 'lessonDone' }, { key: 'lessonsDone' }] : [{ key: 'lessonDone' }];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // The host may open the lessons before its first deal is out, or change the game under them.
    const before = changed.get('rules');
    if (!changed.has('rules') || (before && rulesKey(before) === rulesKey(this.rules))) return;
    this.#lessons = lessonsFor(this.rules);
    this.#begin(0);
  }

  protected override render(): TemplateResult {
    const { words, index } = this;
    const position = this.#position;
    const answer = this.#task && answerTo(position, this.#task);
    const exercise: Exercise = {
      number: index + 1,
      count: this.#lessons.length,
      title: words.say(this.#lesson.title),
      intro: html`<span .textContent=${words.say(this.#lesson.rule)}></span>`,
      task: this.#instruction,
      remark: this.remark,
      announcement: this.announcement,
      isSolved: !answer,
      actions: answer ? button(words.say('practiceShow'), () => this.#showAnswer([])) : this.#renderWayOn(),
      view: {
        position,
        fewCards: true,
        dealId: `lesson-${index}`,
        flight: this.steps.at(-1)?.autoPlayed,
        hint: answer && (this.showsAnswer ? answer : { ...answer, to: NO_PILE }),
      },
      firstPile: answer?.from ?? 0,
    };
    return html`<freecell-practice
      .exercise=${exercise}
      .settings=${this.settings}
      .attempt=${(step: Step) => this.#attempt(step)}
    ></freecell-practice>`;
  }

  #renderWayOn(): TemplateResult {
    const goOn = (): void => (this.#isLast ? this.raise('finish') : this.#begin(this.index + 1));
    const label = this.words.say(this.#isLast ? 'lessonsPlay' : 'practiceNext');
    // A template of its own makes Lit create a new button, which then takes the focus.
    return html`${button(label, goOn, { look: 'primary', focus: 'at-once' })}`;
  }

  #begin(index: number): void {
    this.index = index;
    this.steps = [];
    const { title, rule } = this.#lesson;
    this.#setTask([{ key: 'lessonHeading', number: index + 1, title: this.words.say(title) }, { key: rule }]);
  }

  /** Sets out the next task, if there is one, and reads it out after `news`. */
  #setTask(news: readonly Message[]): void {
    const task = this.#task;
    this.remark = task ? this.#tips() : [];
    // A newcomer cannot know yet where home and the cells are.
    this.showsAnswer = task?.place === 'home' || task?.place === 'cell';
    this.announcement = [...news, ...this.#instruction, ...this.remark];
  }

  /** The first lesson also teaches the controls. */
  #tips(): Message[] {
    if (this.index) return [];
    if (this.steps.length) return this.settings.oneTap ? [] : [{ key: 'lessonDoubleTap' }];
    return isTouchOnly() ? [{ key: 'howToMove' }] : [{ key: 'howToMove' }, { key: 'lessonKeys' }];
  }

  #attempt(step: Step): boolean {
    const position = this.#position;
    if (!this.#task || !fulfils(position, step, this.#task)) {
      this.#showAnswer([{ key: 'lessonOtherMove' }]);
      return false;
    }
    this.steps = [...this.steps, step];
    this.#setTask(describeStep(position, step));
    return true;
  }

  #showAnswer(lead: readonly Message[]): void {
    const answer = this.#task && answerTo(this.#position, this.#task);
    if (!answer) return;
    this.showsAnswer = true;
    this.remark = [...lead, describeMove(this.#position, answer)];
    const where: Message = { key: 'lessonWhere', from: this.words.pile(answer.from), pile: answer.to };
    this.announcement = [...this.remark, where];
  }
}
