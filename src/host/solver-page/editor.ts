import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Message } from '../../engine/message.js';
import { blankDraft, type Draft, withCards } from './draft.js';
import {
  type Caret,
  cardsLeft,
  type Edit,
  moveCard,
  type Objection,
  placeCard,
  removeCard,
  topOf,
  typedCard,
} from './editing.js';
import { letterOf } from '../../table/input/keys.js';
import type { Card } from '../../engine/rules/card.js';
import type { Gesture } from '../../engine/rules/gesture.js';
import { isCascade, isFoundation, type Pile } from '../../engine/rules/pile.js';
import { capitalise } from '../../i18n/words.js';
import { sentences } from '../../ui/formats.js';
import { ICONS } from '../../ui/icons.js';
import { InnerElement } from '../../ui/inner-element.js';
import { button } from '../../ui/widgets.js';
import type { Table } from '../../table/piles/table.js';
import { deckKeys } from './deck-keys.js';

const TAKE_BACK_ICON = 'M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6';
const CLEAR_ICON = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

/**
 * A table to put cards on, and the deck that they come from. Its owner holds the draft, and is asked for another
 * by `draft-change`, or for another place to fill by `caret-change`.
 */
export class Editor extends InnerElement {
  @property({ attribute: false }) draft!: Draft;

  /** What came of the last action. */
  @state() private news?: { readonly message: Message; readonly about: Draft; readonly passedFrom?: Pile };
  @query('freecell-table') private table!: Table;

  /** The keys of a card that is half typed. */
  #typed = '';

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKeyDown);
  }

  protected override render(): TemplateResult {
    const { words, draft } = this;
    const { board, caret, before, text, rules } = draft;
    const { pile, depth } = caret;
    const left = cardsLeft(board);
    const view = {
      position: board,
      playable: true,
      editing: true,
      // The keys leave the table little height.
      fewCards: left.length > 0,
      pick: { pile, count: board.piles[pile].length - depth + 1 },
    };
    const news = this.news?.about === draft ? [this.news.message] : [];
    const isObjection = news[0]?.key === 'alreadyPlaced';
    const prompt = this.#prompt(left);
    const passedFrom = news.length && left.length ? this.news!.passedFrom : undefined;
    const tool = (key: 'takeBack' | 'undo' | 'clear', icon: string, act: () => void, can: unknown): unknown =>
      button(words.say(key), act, { look: 'round', icon, disabled: !can });
    return html`<freecell-table
        .view=${view}
        .perform=${(gesture: Gesture) => this.#perform(gesture)}
      ></freecell-table>
      <div class="editor-tools">
        ${passedFrom === undefined ? '' : this.#renderPassing(passedFrom)}
        <div class="editor-bar" tabindex="-1" data-focus>
          <p role=${draft.madeBy === 'text' ? nothing : 'status'}>
            <span class="unseen">${isObjection ? '' : sentences(words, news)}</span>
            ${words.tell(isObjection ? news[0] : prompt)}
          </p>
        </div>
        <div class="editor-buttons">
          ${tool('takeBack', TAKE_BACK_ICON, () => this.#remove(), removeCard(draft) !== draft)}
          ${tool('undo', ICONS.undo, () => this.#undo(), before)}
          ${tool('clear', CLEAR_ICON, () => this.raise('draft-change', blankDraft(rules, draft)), text)}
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

  /** A cascade that was meant to be longer would spill into the next unnoticed. */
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

  #prompt(left: readonly Card[]): Message {
    const { board, caret } = this.draft;
    const { pile, depth } = caret;
    const cards = board.piles[pile];
    if (!left.length) return { key: 'dragToCorrect' };
    if (isFoundation(pile)) return { key: 'nextHome' };
    return depth && depth < cards.length
      ? { key: 'nextOn', pile, card: cards[depth - 1] }
      : { key: 'nextIn', pile };
  }

  #apply(edit: Edit | Objection, card?: Card): void {
    if ('key' in edit) {
      this.news = { message: edit, about: this.draft };
    } else if (edit.board !== this.draft.board) {
      const pile = edit.board.piles.findIndex((cards) => cards.includes(card!));
      const passedFrom = pile >= 0 && isCascade(pile) && edit.caret.pile !== pile ? pile : undefined;
      const about = withCards(this.draft, edit);
      this.news = {
        message: { key: pile < 0 ? 'cardTakenBack' : 'cardPlaced', card, pile },
        about,
        passedFrom,
      };
      this.raise('draft-change', about);
    }
  }

  #place(card: Card, at: Edit = this.draft): void {
    this.#apply(placeCard(at, card), card);
  }

  #remove(at: Edit = this.draft): void {
    const edit = removeCard(at);
    this.#apply(edit, this.draft.board.piles[edit.caret.pile][edit.caret.depth]);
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
    if (gesture.kind === 'drop') {
      if (depth) this.#apply(moveCard({ board, caret: { pile, depth } }, gesture.to), cards[depth - 1]);
    } else if (gesture.kind === 'press') {
      // Each repeat goes one card deeper, and then round to the top.
      this.#point(caret.pile === pile && caret.depth ? { pile, depth: caret.depth - 1 } : topOf(board, pile));
    } else {
      this.#point({ pile, depth });
    }
    return false;
  }

  /** Whoever goes to a pile and types a card means it to go there. */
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
