import { html, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { choiceForNew } from '../../game/dealing.js';
import { needsSearch } from '../../engine/deals/random.js';
import { choiceOn } from '../../engine/deals/weekly.js';
import { type Request, requestDeal } from '../../game/request.js';
import { isRecorded, isUnderWay } from '../../engine/game.js';
import { isBadInput, type Message } from '../../engine/message.js';
import {
  hasFixedCells,
  isStandard,
  MOST_CELLS,
  type Rules,
  rulesOf,
  VARIANTS,
} from '../../engine/rules/rules.js';
import { type Choice, readChoice } from '../../engine/rules/text/choice.js';
import { type Level, LEVELS } from '../../engine/rules/verdict.js';
import { puzzleFeature } from '../../table/puzzle/index.js';
import { dotted, nameOf, sentences } from '../../ui/formats.js';
import { GamePart } from '../../ui/game-part.js';
import { dropdown } from '../../ui/fields.js';
import { icon, ICONS } from '../../ui/panels/icons.js';
import { button } from '../../ui/widgets.js';
import { oddsOf } from './odds.js';

const LEVEL_OPTIONS = [null, ...LEVELS];

/** The game, its cells or level, and three ways to a deal of it. Not a form: sandboxed frames do not submit those. */
export class NewGame extends GamePart {
  @state() private chosen?: Choice;
  @state() private problems: readonly Message[] = [];
  @query('input') private field!: HTMLInputElement;

  /** Starts at the player's last choice, except on a page that is about another kind of game. */
  get #choice(): Choice {
    const { settings, config, kind } = this.snapshot;
    if (kind === 'puzzle') return config.choice;
    const last = readChoice(settings);
    const isRemembered = settings.variant && 'rules' in last && !needsSearch(config.choice);
    return this.chosen ?? (isRemembered ? last : choiceForNew(this.snapshot));
  }

  protected override render(): TemplateResult {
    const { words, problems } = this;
    const choice = choiceOn(this.snapshot.today, this.#choice);
    const { game, stats } = this.snapshot;
    const puzzle = puzzleFeature(this.snapshot);
    const endsStreak = game && isUnderWay(game) && isRecorded(game) && stats.winStreak > 0;
    const name = dotted([
      choice.rules.variant === 'freecell' && 'FreeCell',
      nameOf(words, choice.rules, choice.level),
    ]);
    // On a touch screen, focus in the field would raise a keyboard over the rest.
    const hasKeys = !matchMedia('(pointer: coarse)').matches;
    return html`
      ${
        puzzle
          ? ''
          : html`<details class="group">
              <summary>
                <b .textContent=${name}></b>
                <small .textContent=${words.say('changeGame')}></small>${icon(ICONS.expand)}
              </summary>
              <div>${this.#game(choice)} ${this.#cellsAndLevel(choice)}</div>
            </details>`
      }
      <div class="choices deal-now">
        ${button(words.say('randomDeal'), () => this.#deal({ afresh: true }), { look: 'primary' })}
        ${button(words.say('todaysDaily'), () => this.#deal({ today: true }))}
      </div>
      ${puzzle?.lengthButtons(this.scene)}
      ${endsStreak ? html`<p class="note">${words.say('winStreakAtStake', { count: stats.winStreak })}</p>` : ''}
      <div class="choices">
        <label
          >${words.say('dealNumber')}<input
            ?autofocus=${hasKeys}
            inputmode="numeric"
            enterkeyhint="go"
            autocomplete="off"
            aria-describedby="deal-problem"
            aria-invalid=${!!problems.length}
            @keydown=${this.#onKeyDown}
        /></label>
        ${button(words.say('play'), () => this.#openNumber())}
      </div>
      <p id="deal-problem" part="message" role="alert">${sentences(words, problems)}</p>
    `;
  }

  #game({ rules }: Choice): TemplateResult {
    const { words } = this;
    const selected = VARIANTS.indexOf(rules.variant);
    const note = words.say('variantNotes').split('|')[selected];
    const odds = words.say('oddsNotes').split('|')[oddsOf(rules)];
    return html`<div class="choices">
        ${this.#option('variant', words.say('variants').split('|'), selected, (index) => this.#choose(rulesOf(VARIANTS[index])))}
      </div>
      <p class="note" aria-live="polite">${note} ${odds}</p>`;
  }

  #cellsAndLevel({ rules, level }: Choice): unknown {
    if (hasFixedCells(rules.variant)) return '';
    const { words } = this;
    const hasLevels = isStandard(rules);
    const counts = Array.from({ length: MOST_CELLS + 1 }, (_, count) => String(count));
    const levels = [words.say('anyLevel'), ...words.say('levels').split('|')];
    const notes = [words.say('anyLevelNote'), ...words.say('levelNotes').split('|')];
    const selected = LEVEL_OPTIONS.indexOf(level);
    return html`<div class="choices">
        ${this.#option('cells', counts, rules.cells, (count) => this.#choose(rulesOf(rules.variant, count)))}
        ${hasLevels ? this.#option('level', levels, selected, (index) => this.#choose(rules, LEVEL_OPTIONS[index])) : ''}
      </div>
      <p class="note" aria-live="polite">${hasLevels ? notes[selected] : words.say('winnableNote')}</p>`;
  }

  #option(
    name: 'variant' | 'cells' | 'level',
    options: string[],
    selected: number,
    choose: (index: number) => void,
  ): TemplateResult {
    const label = this.words.say(name);
    return html`<label>${label}${dropdown(label, options, selected, choose)}</label>`;
  }

  #choose(rules: Rules, level: Level | null = null): void {
    this.chosen = { rules, level };
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Focus returns to the button that opened the panel, which the same key press would otherwise click.
    event.preventDefault();
    this.#openNumber();
  }

  #openNumber(): void {
    const request = requestDeal(this.field.value, this.snapshot.kind);
    if (isBadInput(request)) this.problems = request.problems;
    else this.#deal(request);
  }

  /** Remembers the choice for the next time. */
  #deal(request: Request): void {
    const choice = this.#choice;
    const { rules, level } = choice;
    if (this.snapshot.kind === 'game')
      this.dispatch({
        type: 'changeSettings',
        change: { variant: rules.variant, cells: String(rules.cells), level: level ?? '' },
      });
    this.dispatch({ type: 'deal', request: { ...request, choice } });
  }
}
