import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Message } from '../../engine/message.js';
import { cleared, doubtfulIn, type Draft, withCards } from './draft.js';
import {
  type Caret,
  cardAt,
  cardsLeft,
  type Edit,
  isHome,
  moveCard,
  NO_CARD,
  type Objection,
  placeCard,
  removeCard,
  sendRestHome,
  swapCards,
  topOf,
  typedCard,
} from './editing.js';
import { letterOf } from '../../table/input/keys.js';
import { type Card, DECK } from '../../engine/rules/card.js';
import type { Gesture } from '../../engine/rules/gesture.js';
import { isCascade, isFoundation, type Pile } from '../../engine/rules/pile.js';
import { capitalise } from '../../i18n/words.js';
import { sentences } from '../../ui/formats.js';
import { ICONS } from '../../ui/panels/icons.js';
import { InnerElement } from '../../ui/inner-element.js';
import { button } from '../../ui/widgets.js';
import type { Table } from '../../table/piles/table.js';
import { deckKeys } from './deck-keys.js';

const TAKE_BACK_ICON = 'M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6';
const CLEAR_ICON = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

/** What came of the last action. */
interface News {
  readonly message: Message;
  readonly about: Draft;
  readonly isObjection?: boolean;
  /** The cascade that the caret has just left, since it is full. */
  readonly passedFrom?: Pile;
}

/**
 * A table to put cards on, and the deck that they come from. Its owner holds the draft, and is asked for another
 * by `draft-change`, or for another place to fill by `caret-change`. `editor-back` leaves an empty board.
 */
export class Editor extends InnerElement {
  @property({ attribute: false }) draft!: Draft;

  @state() private news?: News;
  @query('freecell-table') private table!: Table;

  /** The keys typed so far of a card's name. */
  #typed = '';

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKeyDown);
  }

  protected override render(): TemplateResult {
    const { words, draft } = this;
    const { board, caret, before, text } = draft;
    const doubtful = doubtfulIn(draft);
    const { pile, depth } = caret;
    const left = cardsLeft(board);
    const view = {
      position: board,
      playable: true,
      editing: true,
      doubtful,
      // The keys leave the table little height.
      fewCards: left.length > 0,
      pick: { pile, count: board.piles[pile].length - depth + 1 },
    };
    const { message, isObjection, passedFrom } =
      this.news?.about === draft ? this.news : ({} as Partial<News>);
    const unseen: Message[] = message && !isObjection ? [message] : [];
    if (doubtful.length && !message) unseen.push({ key: 'doubtfulCards', card: doubtful });
    const canGoBack = !text && !draft.proposal;
    const tool = (key: 'takeBack' | 'undo' | 'clear', icon: string, act: () => void, can: unknown): unknown =>
      button(words.say(key), act, { look: 'round', icon, disabled: !can });
    return html`<freecell-table
        .view=${view}
        .perform=${(gesture: Gesture) => this.#perform(gesture)}
      ></freecell-table>
      <div class="editor-tools">
        ${passedFrom === undefined || !left.length ? '' : this.#renderPassing(passedFrom)}
        <div class="editor-bar" tabindex="-1" data-focus>
          <p role=${draft.madeBy === 'text' ? nothing : 'status'}>
            <span class="unseen">${sentences(words, unseen)}</span>
            ${words.tell(message && isObjection ? message : this.#prompt(left, doubtful))}
          </p>
          ${left.length && left.length < DECK.length ? button(words.say('restAreHome'), () => this.#apply(sendRestHome(draft), { key: 'manyWentHome', count: left.length })) : ''}
        </div>
        <div class="editor-buttons">
          ${tool('takeBack', TAKE_BACK_ICON, () => this.#remove(), removeCard(draft) !== draft)}
          ${tool('undo', ICONS.undo, () => this.#undo(), before)}
          ${tool('clear', CLEAR_ICON, () => this.raise('draft-change', cleared(draft)), text)}
          ${canGoBack ? button(words.say('otherWays'), () => this.raise('editor-back'), { look: 'round to-ways', icon: ICONS.goBack }) : ''}
        </div>
        ${left.length ? deckKeys(words, left, (card) => this.#place(card)) : ''}
        ${
          left.length === 1
            ? button(words.say('placeLast', { card: left[0] }), () => this.#place(left[0]), {
                look: 'primary last-card',
              })
            : ''
        }
      </div>`;
  }

  /**
   * Says that the caret has moved on, or a cascade that was meant to be longer would spill into the next unnoticed.
   */
  #renderPassing(pile: Pile): TemplateResult {
    const { words, draft } = this;
    return html`<div class="passed-on">
      <p>${capitalise(words.say('passedOn', { pile }))}</p>
      ${button(words.say('stayIn', { pile }), () => this.#point(topOf(draft.board, pile)))}
    </div>`;
  }

  /** Keys go on from the pile that the caret went to. */
  protected override updated(changed: PropertyValues): void {
    if (changed.has('draft') && this.table.focusedPile !== undefined) {
      this.table.focusPile(this.draft.caret.pile, { preventScroll: true });
    }
  }

  #prompt(left: readonly Card[], doubtful: readonly Card[]): Message {
    const { board, caret } = this.draft;
    const { pile, depth } = caret;
    const cards = board.piles[pile];
    const held = this.#heldForSwap(this.draft);
    if (held !== undefined) return { key: 'swapWith', card: held };
    if (this.#swaps) return { key: doubtful.length ? 'checkMarked' : 'swapToCorrect' };
    if (!left.length) return { key: 'dragToCorrect' };
    if (isFoundation(pile)) return { key: 'nextHome' };
    return depth && depth < cards.length
      ? { key: 'nextOn', pile, card: cards[depth - 1] }
      : { key: 'nextIn', pile };
  }

  /** Whether a tap swaps cards. A complete board that is being checked has no card to spare, so a swap mends it. */
  get #swaps(): boolean {
    return !!this.draft.proposal && !!this.draft.start;
  }

  #heldForSwap(at: Edit): Card | undefined {
    return this.#swaps ? cardAt(at) : undefined;
  }

  #apply(edit: Edit | Objection, message: Message, passedFrom?: Pile): void {
    if ('key' in edit) {
      this.news = { message: edit, about: this.draft, isObjection: true };
    } else if (edit.board !== this.draft.board) {
      const changed = withCards(this.draft, edit);
      // The caret is cleared, or the next tap would swap the card that has just been placed.
      const about = changed.proposal && changed.start ? { ...changed, caret: NO_CARD } : changed;
      this.news = { message, about, passedFrom };
      this.raise('draft-change', about);
    }
  }

  /** Applies an edit that puts one card somewhere, or takes it back. */
  #move(edit: Edit | Objection, card: Card): void {
    const { board, caret } = 'key' in edit ? this.draft : edit;
    const pile = board.piles.findIndex((cards) => cards.includes(card));
    const passedFrom = pile >= 0 && isCascade(pile) && caret.pile !== pile ? pile : undefined;
    this.#apply(edit, { key: pile < 0 ? 'cardTakenBack' : 'cardPlaced', card, pile }, passedFrom);
  }

  #swap(card: Card, other: Card): void {
    if (card === other) this.#point(NO_CARD);
    else this.#apply(swapCards(this.draft.board, card, other), { key: 'cardsSwapped', card, other });
  }

  #place(card: Card, at: Edit = this.draft): void {
    const held = this.#heldForSwap(at);
    if (held === undefined || isHome(at.board, card)) this.#move(placeCard(at, card), card);
    else this.#swap(held, card);
  }

  #remove(at: Edit = this.draft): void {
    const edit = removeCard(at);
    this.#move(edit, this.draft.board.piles[edit.caret.pile][edit.caret.depth]);
  }

  #undo(): void {
    const { before } = this.draft;
    if (!before) return;
    this.news = { message: { key: 'changeUndone' }, about: before };
    this.raise('draft-change', before);
  }

  #point(caret: Caret): void {
    this.raise('caret-change', caret);
  }

  #perform(gesture: Gesture): boolean {
    if (gesture.kind === 'cancel') return false;
    const { board, caret } = this.draft;
    const { pile, count } = gesture;
    const cards = board.piles[pile];
    const depth = Math.min(cards.length - count + 1, cards.length);
    const [held, tapped] = [this.#heldForSwap(this.draft), cardAt({ board, caret: { pile, depth } })];
    if (gesture.kind === 'drop') {
      if (depth) this.#move(moveCard({ board, caret: { pile, depth } }, gesture.to), cards[depth - 1]);
    } else if (gesture.kind === 'press') {
      // Each repeat goes one card deeper, and then round to the top.
      this.#point(caret.pile === pile && caret.depth ? { pile, depth: caret.depth - 1 } : topOf(board, pile));
    } else if (held !== undefined && tapped !== undefined) {
      this.#swap(held, tapped);
    } else {
      this.#point({ pile, depth });
    }
    return false;
  }

  /** The edit with its caret on the focused pile, where a typed card is meant to go. */
  get #editAtFocus(): Edit {
    const { board, caret } = this.draft;
    const pile = this.table.focusedPile ?? caret.pile;
    return { board, caret: pile === caret.pile ? caret : topOf(board, pile) };
  }

  #onKeyDown(event: KeyboardEvent): void {
    // Some keyboards have other signs, or other digits, on the row of digits.
    const key = (/^Digit(\d)$/.exec(event.code)?.[1] ?? letterOf(event)).toUpperCase();
    if (event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'Z' || event.shiftKey) return;
      this.#undo();
    } else if (key === 'BACKSPACE' || key === 'DELETE') {
      this.#remove(this.#editAtFocus);
    } else if (/^[\dATJQKCDHS]$/.test(key)) {
      const card = typedCard((this.#typed = this.#typed.slice(-1) + key));
      if (card !== undefined) this.#place(card, this.#editAtFocus);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
