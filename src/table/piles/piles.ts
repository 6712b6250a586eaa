import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { capitalise } from '../../i18n/words.js';
import { type Card, formatCard } from '../../engine/rules/card.js';
import type { PilePlace } from '../../engine/geometry/layout.js';
import {
  cascadesOf,
  formatPile,
  FOUNDATIONS,
  isCascade,
  isCell,
  isFoundation,
  type Pile,
} from '../../engine/rules/pile.js';
import { suitIcon } from '../deck/suits.js';
import { InnerElement } from '../../ui/inner-element.js';
import { tableContext, type TableScene } from './view.js';

const READER_FOLLOWS_FOCUS_MS = 300;

/** A group of piles. Focus belongs to the pile, so that it survives a card leaving. */
abstract class Piles extends InnerElement {
  @consume({ context: tableContext, subscribe: true })
  protected scene!: TableScene;

  /** Whether the pile's button is described by a list of its cards. */
  protected isDescribed(pile: Pile): boolean {
    return isCascade(pile) && this.scene.position.piles[pile].length > 1;
  }

  /** A move leaves most piles' arrays as they were, and those piles are not drawn again. */
  protected renderPiles(isOurs: (pile: Pile) => boolean): unknown[] {
    const { view, position, layout } = this.scene;
    const places = [...layout.piles.values()].filter(({ pile }) => isOurs(pile));
    return places.map((place) => {
      const { pile, box } = place;
      const states = [
        view.playable,
        view.pick?.pile === pile,
        view.hint?.to === pile,
        this.isDescribed(pile),
      ];
      return guard([position.piles[pile], ...Object.values(box), ...states, this.words], () =>
        this.#draw(place),
      );
    });
  }

  #draw({ pile, box, cards, cardHeight }: PilePlace): TemplateResult {
    const { view, idPrefix } = this.scene;
    const name = formatPile(pile);
    const isTarget = view.hint?.to === pile;
    const style = `left:${box.x}px;top:${box.y}px;--pile-height:${box.height}px;--card-height:${cardHeight}px`;
    // Owning the cards lets a screen reader's touch on one find the pile. If the button itself owned them, Chromium
    // would take it out of the toolbar after a modal dialog.
    const owned = cards.map(({ card }) => idPrefix + formatCard(card)).join(' ');
    const content = html`<span class="unseen">${this.#name(pile)}</span
      ><span aria-owns=${owned || nothing}></span>
      <span class="ground" aria-hidden="true">
        <span class=${cards.length ? 'placeholder' : 'placeholder empty'} part="placeholder"
          >${isFoundation(pile) ? suitIcon(pile - FOUNDATIONS[0], 'watermark') : nothing}</span
        >
      </span>`;
    return view.playable
      ? html`<button
          class="pile"
          data-pile=${name}
          ?data-target=${isTarget}
          aria-pressed=${view.pick?.pile === pile}
          aria-describedby=${this.isDescribed(pile) ? name : nothing}
          .style=${style}
        >
          ${content}
        </button>`
      : html`<div class="pile" data-pile=${name} ?data-target=${isTarget} .style=${style}>${content}</div>`;
  }

  #name(pile: Pile): string {
    const cards = this.scene.view.position?.piles[pile];
    if (!cards) return capitalise(this.words.pile(pile));
    const key = !cards.length ? 'emptyPile' : isCascade(pile) ? 'cascadeWith' : 'pileWith';
    return capitalise(this.words.say(key, { pile, card: cards.at(-1), count: cards.length }));
  }
}

export class FreeCells extends Piles {
  protected override render(): unknown {
    return this.renderPiles(isCell);
  }
}

export class Foundations extends Piles {
  protected override render(): unknown {
    return this.renderPiles(isFoundation);
  }
}

export class Cascades extends Piles {
  /** The cascade that has the focus, and its cards when it got it. */
  #focused?: { pile: Pile; cards: readonly Card[] };
  /** A screen reader would read the whole list again after each move, so it is left off until the focus has moved on. */
  #undescribed?: Pile;

  constructor() {
    super();
    this.addEventListener('focusin', ({ target }) => {
      const { rules, piles } = this.scene.position;
      const name = (target as HTMLElement).dataset.pile;
      const pile = cascadesOf(rules).find((each) => formatPile(each) === name);
      if (pile !== undefined) this.#focused = { pile, cards: piles[pile] };
    });
    this.addEventListener('focusout', () => {
      const pile = this.#focused?.pile;
      this.#focused = undefined;
      if (pile !== this.#undescribed) return;
      setTimeout(() => {
        if (pile === this.#undescribed) this.#undescribed = undefined;
        this.requestUpdate();
      }, READER_FOLLOWS_FOCUS_MS);
    });
  }

  protected override willUpdate(): void {
    const focused = this.#focused;
    if (focused && focused.cards !== this.scene.position.piles[focused.pile])
      this.#undescribed = focused.pile;
  }

  protected override isDescribed(pile: Pile): boolean {
    return super.isDescribed(pile) && pile !== this.#undescribed;
  }

  protected override render(): unknown {
    const { words } = this;
    const { rules, piles } = this.scene.position;
    const listing = cascadesOf(rules)
      .filter((pile) => piles[pile].length)
      .map((pile) =>
        guard([piles[pile], words], () => {
          // Plain commas, because a page's first list formatter takes longer to build than the whole table.
          const card = piles[pile].map((each) => words.card(each)).join(', ');
          return html`<li id=${formatPile(pile)}>${capitalise(words.say('listing', { pile, card }))}</li>`;
        }),
      );
    return [
      this.renderPiles(isCascade),
      listing.length
        ? html`<ul class="unseen">
            ${listing}
          </ul>`
        : '',
    ];
  }
}
