import { provide } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Draft } from './draft.js';
import type { Caret } from './editing.js';
import type { SolverSession } from './solver-session.js';
import { hasFixedCells } from '../../engine/rules/rules.js';
import { positionAfter, type Step } from '../../engine/rules/step.js';
import { formatBoard } from '../../engine/rules/text/board-writer.js';
import { nameOf, sentences } from '../../ui/formats.js';
import { headStartContext } from '../../ui/contexts.js';
import { usePart } from '../../ui/features.js';
import { missingFeature } from '../../ui/missing-feature.js';
import { InnerElement } from '../../ui/inner-element.js';
import type { Playback } from '../../table/playback/playback.js';
import { button } from '../../ui/widgets.js';
import { boardField, readingChoice, rulesAndMoves, swapOffer } from './entry-form.js';
import { lazyPart } from '../../game/features.js';

const reviewPart = lazyPart(() => import('../../table/review/index.js'));

/** All that a `<freecell-solver>` shows: the editor, then the answer, then perhaps a game from one of its steps. */
export class SolverScreen extends InnerElement {
  /** It changes in place, and is handed down again each time. */
  @property({ attribute: false, hasChanged: () => true }) session!: SolverSession;
  @property({ attribute: false }) theme = 'auto';

  /** The board that is being played by hand, and the line that it was taken from. */
  @state() private game?: { readonly board: string; readonly from: readonly Step[] };

  @provide({ context: headStartContext }) hasHeadStart = true;

  #hadMoves = false;

  protected override willUpdate(): void {
    if (this.game?.from !== this.session.steps) this.game = undefined;
  }

  protected override render(): TemplateResult {
    const { session, game } = this;
    const { draft, hasMoves, status } = session;
    const isEditing = !hasMoves && status !== 'solving';
    return html`<div
        class="solver ${isEditing ? 'editing' : ''}"
        data-made-by=${draft.madeBy ?? (draft.spans.length ? 'text' : 'host')}
        tabindex="-1"
        ?hidden=${!!game}
        @keydown=${this.#onKeyDown}
        @draft-change=${({ detail }: CustomEvent<Draft>) => session.edit(detail)}
        @caret-change=${({ detail }: CustomEvent<Caret>) => session.point(detail)}
        @play-from=${({ detail }: CustomEvent<Step[]>) => this.#playFrom(detail)}
      >
        <div class="form">
          ${boardField(this.words, session)} ${isEditing ? rulesAndMoves(this.words, session) : ''}
          ${this.#renderVerdict(isEditing)}
        </div>
        ${isEditing ? html`<freecell-editor .draft=${draft}></freecell-editor>` : this.#renderAnswer()}
      </div>
      ${game && this.#renderGame(game.board)}`;
  }

  /** In the field that the moves were asked for from, the arrows would only move the caret. */
  protected override updated(): void {
    const { hasMoves } = this.session;
    if (hasMoves && !this.#hadMoves && this.find('#board:focus'))
      this.find('.verdict')!.focus({ preventScroll: true });
    this.#hadMoves = hasMoves;
  }

  /** The keys that step through the moves work from the form too. */
  #onKeyDown(event: KeyboardEvent): void {
    if (!(event.target as Element).closest('freecell-review'))
      this.find<Playback>('freecell-playback')?.takeKey(event);
  }

  #renderVerdict(isEditing: boolean): TemplateResult {
    const { words, session } = this;
    const { attribute, dealNumber, rules } = session.draft;
    const dealName = dealNumber ? words.say('isDeal', { number: String(dealNumber) }) : '';
    // Cancel is a button of its own, so that a double click on Solve cannot reach it.
    return html`<div class="verdict" tabindex="-1" data-focus>
      <div>
        <p id="verdict" part="message" .textContent=${sentences(words, session.messages)}></p>
        <small class=${attribute === 'board' ? '' : 'print-only'}>${dealName}</small>
        <small>${isEditing ? '' : nameOf(words, rules)}</small>
      </div>
      <div class="verdict-actions no-print">
        ${isEditing ? [readingChoice(words, session), swapOffer(words, session)] : ''}
        ${session.isSearching ? button(words.say('cancel'), () => session.cancel()) : ''}
        ${session.mayBeShorter && !session.isSearching ? button(words.say('findShortest'), () => void session.findShortest()) : ''}
        ${session.hasMoves ? button(words.say('editBoard'), () => session.edit()) : ''}
      </div>
    </div>`;
  }

  #renderAnswer(): unknown {
    const { session } = this;
    const { start } = session.draft;
    const onStep = ({ detail }: CustomEvent<number>): number => (session.step = detail);
    if (!session.hasMoves) return html`<freecell-table .view=${{ position: start }}></freecell-table>`;
    const review = session.isReplay && usePart(reviewPart);
    if (review === null) return missingFeature(this.words);
    if (review === undefined) return '';
    return review
      ? html`<freecell-review
          .start=${start}
          .steps=${session.steps}
          .step=${live(session.step)}
          .playable=${true}
          @review-step=${onStep}
        ></freecell-review>`
      : html`<freecell-playback
          .start=${start}
          .steps=${session.steps}
          .step=${live(session.step)}
          .playable=${true}
          @playback-step=${onStep}
        ></freecell-playback>`;
  }

  #renderGame(board: string): TemplateResult {
    const { variant, cells } = this.session.draft.rules;
    return html`<div class="own-game">
      ${button(this.words.say('backToSolver'), () => (this.game = undefined), { focus: 'heir' })}
      <freecell-game
        storage-key="none"
        without="new archive records share learn"
        exportparts="toolbar, button, stats, card, placeholder"
        theme=${this.theme}
        variant=${variant}
        cells=${hasFixedCells(variant) ? nothing : cells}
        board=${board}
      ></freecell-game>
    </div>`;
  }

  #playFrom(played: readonly Step[]): void {
    const { draft, steps } = this.session;
    this.game = { board: formatBoard(positionAfter(draft.start!, played)), from: steps };
  }
}
