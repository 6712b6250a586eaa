import { provide } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Position } from '../../engine/rules/position.js';
import { hasFixedCells } from '../../engine/rules/rules.js';
import { positionAfter, type Step } from '../../engine/rules/step.js';
import { formatBoard } from '../../engine/rules/text/board-writer.js';
import { features, lazyPart } from '../../game/features.js';
import type { Spelling } from '../../table/playback/frames.js';
import type { Playback } from '../../table/playback/playback.js';
import { headStartContext } from '../../ui/contexts.js';
import { usePart } from '../../ui/features.js';
import { nameOf, sentences } from '../../ui/formats.js';
import { InnerElement } from '../../ui/inner-element.js';
import { missingFeature } from '../../ui/missing-feature.js';
import type { SolverEntry } from '../../ui/solver-entry.js';
import { button } from '../../ui/widgets.js';
import { findScreenshotReader } from '../screenshots/find-reader.js';
import { doubtfulIn, type Draft, withProposal } from './draft.js';
import type { Caret } from './editing.js';
import { boardField, dealOffer, readingChoice, rulesAndMoves, swapOffer } from './entry-form.js';
import type { SolverSession } from './solver-session.js';

const reviewPart = lazyPart(() => import('../../table/review/index.js'));

const BY_HAND_ICON = 'M4 4h7v10H4zm9 0h7v10h-7zM4 18h16';

/** All that a `<freecell-solver>` shows: the ways in, the editor, the answer, and perhaps a game from one of its steps. */
export class SolverScreen extends InnerElement {
  /** The session is mutated in place, so every assignment counts as a change. */
  @property({ attribute: false, hasChanged: () => true }) session!: SolverSession;
  @property({ attribute: false }) theme = 'auto';
  @provide({ context: headStartContext }) hasHeadStart = true;

  /** The board that is being played by hand, and the line that it was taken from. */
  @state() private game?: { readonly board: string; readonly from: readonly Step[] };
  /** On a phone the page shows only the ways in, until one is taken. A larger box has room for the editor too. */
  @state() private isOpening = true;
  /** The rules and the field for moves are shown among the ways in. */
  @state() private showsOptions = false;

  #hadMoves = false;

  protected override willUpdate(): void {
    const { steps, draft, status } = this.session;
    if (this.game?.from !== steps) this.game = undefined;
    if (draft.text || draft.proposal || status !== 'idle') this.isOpening = false;
  }

  protected override render(): TemplateResult {
    const { words, session, game, isOpening } = this;
    const { draft, hasMoves, status } = session;
    const isEditing = !hasMoves && status !== 'solving';
    const showsOptions = this.showsOptions || session.isReplay;
    return html`<div
        class="solver ${isEditing ? 'editing' : ''} ${isOpening ? 'opening' : ''}"
        data-made-by=${draft.madeBy ?? (draft.spans.length ? 'text' : 'host')}
        ?data-proposed=${!!draft.proposal}
        ?data-options=${showsOptions}
        tabindex="-1"
        ?hidden=${!!game}
        @keydown=${this.#onKeyDown}
        @draft-change=${({ detail }: CustomEvent<Draft>) => session.edit(detail)}
        @caret-change=${({ detail }: CustomEvent<Caret>) => session.point(detail)}
        @editor-back=${() => this.#setOpening(true, '.by-hand')}
        @playback-spelling=${({ detail }: CustomEvent<Spelling>) => (session.spelling = detail)}
        @play-from=${({ detail }: CustomEvent<Step[]>) => this.#playFrom(detail)}
      >
        <div class="form">
          ${this.#renderFeatures()} ${boardField(words, session)}
          ${
            isOpening
              ? [
                  button(words.say('byHand'), () => this.#setOpening(false, '.editor-bar'), {
                    look: 'way by-hand',
                    icon: BY_HAND_ICON,
                  }),
                  showsOptions
                    ? ''
                    : button(words.say('moreWays'), () => (this.showsOptions = true), {
                        look: 'link more-ways',
                      }),
                ]
              : ''
          }
          ${isEditing ? rulesAndMoves(words, session) : ''} ${this.#renderVerdict(isEditing)}
        </div>
        ${isEditing ? html`<freecell-board-editor .draft=${draft}></freecell-board-editor>` : this.#renderAnswer(draft.board)}
      </div>
      ${game && this.#renderGame(game.board)}`;
  }

  /** When moves arrive, the focus leaves the text field, where the arrows would only move the caret. */
  protected override updated(): void {
    const { hasMoves } = this.session;
    if (hasMoves && !this.#hadMoves && this.find('#board:focus'))
      this.find('.verdict')?.focus({ preventScroll: true });
    this.#hadMoves = hasMoves;
  }

  /** The button that was pressed is about to be out of sight, so `heir` gets its focus. */
  #setOpening(isOpening: boolean, heir: string): void {
    this.isOpening = isOpening;
    this.performUpdate();
    this.find(heir)?.focus({ preventScroll: true });
  }

  /** The keys that step through the moves work from the form too. */
  #onKeyDown(event: KeyboardEvent): void {
    if (!(event.target as Element).closest('freecell-review-view'))
      this.find<Playback>('freecell-playback-view')?.takeKey(event);
  }

  #renderFeatures(): unknown[] {
    const { session } = this;
    const entry: SolverEntry = {
      proposal: session.draft.proposal,
      doubtful: doubtfulIn(session.draft),
      propose: (proposal) => session.edit(withProposal(session.draft, proposal), ''),
      findReader: findScreenshotReader,
    };
    return features.map(
      ({ isOnSolverPage, module }) => isOnSolverPage && usePart(module)?.solverWay?.(entry),
    );
  }

  #renderVerdict(isEditing: boolean): TemplateResult {
    const { words, session } = this;
    const { attribute, dealNumber, rules } = session.draft;
    const dealName = dealNumber ? words.say('isDeal', { number: String(dealNumber) }) : '';
    // Cancel is a button of its own, so that a double click on Solve cannot reach it.
    return html`<div
      class="verdict"
      data-says=${session.messages[0]?.key ?? nothing}
      tabindex="-1"
      data-focus
    >
      <div>
        <p id="verdict" part="message" .textContent=${sentences(words, session.messages)}></p>
        <small class=${attribute === 'board' ? '' : 'print-only'}>${dealName}</small>
        <small class="rules-name">${nameOf(words, rules)}</small>
      </div>
      <div class="verdict-actions no-print">
        ${isEditing ? [readingChoice(words, session), swapOffer(words, session), dealOffer(words, session)] : ''}
        ${session.isSearching ? button(words.say('cancel'), () => session.cancel()) : ''}
        ${session.mayBeShorter && !session.isSearching ? button(words.say('findShortest'), () => void session.findShortest()) : ''}
        ${session.hasMoves ? button(words.say('editBoard'), () => session.edit()) : ''}
      </div>
    </div>`;
  }

  #renderAnswer(start: Position): unknown {
    const { session } = this;
    const onStep = ({ detail }: CustomEvent<number>): number => (session.step = detail);
    if (!session.hasMoves) return html`<freecell-table .view=${{ position: start }}></freecell-table>`;
    const review = session.isReplay && usePart(reviewPart);
    if (review === null) return missingFeature(this.words);
    if (review === undefined) return '';
    return review
      ? html`<freecell-review-view
          .start=${start}
          .steps=${session.steps}
          .step=${live(session.step)}
          .spelling=${session.spelling}
          .playable=${true}
          @review-step=${onStep}
        ></freecell-review-view>`
      : html`<freecell-playback-view
          .start=${start}
          .steps=${session.steps}
          .step=${live(session.step)}
          .spelling=${session.spelling}
          .playable=${true}
          @playback-step=${onStep}
        ></freecell-playback-view>`;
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
    this.game = { board: formatBoard(positionAfter(draft.board, played)), from: steps };
  }
}
