import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { describeMove } from '../../engine/coach/narration.js';
import type { Line } from '../../game/state.js';
import { positionAfter } from '../../engine/rules/step.js';
import { dotted } from '../../ui/formats.js';
import { GamePart } from '../../ui/game-part.js';
import { STEP_ICONS } from '../../ui/panels/icons.js';
import { button } from '../../ui/widgets.js';
import { cardsHome } from './race.js';
import { challengeOf } from './challenge.js';

/** The player's game and the sender's, on two tables that step together. Each marks the move that comes next. */
export class Comparison extends GamePart {
  @state() private step = 0;

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKeyDown);
  }

  get #lines(): Line[] {
    return [this.snapshot.study, challengeOf(this.snapshot)].filter((line) => !!line);
  }

  get #last(): number {
    return Math.max(...this.#lines.map(({ steps }) => steps.length));
  }

  protected override render(): TemplateResult {
    const { words, step } = this;
    const last = this.#last;
    const [own, theirs] = this.#lines;
    const targets = [0, step - 1, step + 1, last];
    const buttons = words
      .say('playbackSteps')
      .split('|')
      .map((label, index) =>
        button(label, () => (this.step = targets[index]), {
          look: 'round repeats',
          icon: STEP_ICONS[index],
          disabled: step === (index < 2 ? 0 : last),
          focus: index === 2 ? 'heir' : undefined,
        }),
      );
    return html`${this.#side(words.say('you'), own)} ${this.#side(words.say('friend'), theirs)}
      <div class="compare-steps" part="toolbar" dir="ltr">
        ${buttons.slice(0, 2)}
        <input
          type="range"
          aria-label=${words.say('moves')}
          aria-valuetext=${words.say('afterMoves', { count: step })}
          max=${last}
          .value=${String(step)}
          @input=${(event: Event) => (this.step = (event.target as HTMLInputElement).valueAsNumber)}
        />
        ${buttons.slice(2)}
      </div>`;
  }

  #side(name: string, line: Line): TemplateResult {
    const { words } = this;
    const count = Math.min(this.step, line.steps.length);
    const position = positionAfter(line.start, line.steps, count);
    const next = line.steps.at(count);
    const progress = dotted([
      words.say('afterMoves', { count }),
      words.say('cardsHome', { count: cardsHome(line, count) }),
    ]);
    return html`<section aria-label=${name}>
      <p role="status">
        <b>${name}</b> <small>${progress}</small>
        <span class="unseen">${next && words.tell(describeMove(position, next))}</span>
      </p>
      <freecell-table
        .view=${{ position, hint: next, leftHanded: this.snapshot.settings.leftHanded }}
      ></freecell-table>
    </section>`;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const target = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: Infinity }[event.key];
    if (target === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.step = Math.max(0, Math.min(target, this.#last));
  }
}
