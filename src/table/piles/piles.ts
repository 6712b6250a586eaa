import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { capitalise } from '../../i18n/words.js';
import type { Card } from '../../engine/rules/card.js';
import {
  cascadesOf,
  cellsOf,
  formatPile,
  FOUNDATIONS,
  isCascade,
  isFoundation,
  type Pile,
} from '../../engine/rules/pile.js';
import { runLength } from '../../engine/rules/position.js';
import { canGoHome } from '../../engine/rules/safe-cards.js';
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
  protected renderPile(pile: Pile): unknown {
    const { view, position, layout } = this.scene;
    const { playable, editing, pick, hint, markDue, leftHanded } = view;
    const picked = pick?.pile === pile ? pick.count : 0;
    const hinted = hint?.from === pile ? hint.count : 0;
    const homes = markDue && FOUNDATIONS.map((home) => position.piles[home].length).join();
    const place = [position.rules, layout.size, leftHanded];
    return guard(
      [
        position.piles[pile],
        ...place,
        playable,
        editing,
        picked,
        hinted,
        hint?.to === pile,
        homes,
        this.isDescribed(pile),
        this.words,
      ],
      () => this.#draw(pile, picked, hinted),
    );
  }

  #draw(pile: Pile, picked: number, hinted: number): TemplateResult {
    const { view, layout } = this.scene;
    const { box, strip, cardHeight } = layout.piles.get(pile)!;
    const name = formatPile(pile);
    const isTarget = view.hint?.to === pile;
    const style = `left:${box.x}px;top:${box.y}px;height:${box.height}px;--strip:${strip}px;--card-height:${cardHeight}px`;
    const content = html`<span class="unseen">${this.#name(pile)}</span>
      <span class="cards" aria-hidden="true" translate="no">
        <span class="placeholder" part="placeholder"
          >${isFoundation(pile) ? suitIcon(pile - FOUNDATIONS[0], 'watermark') : nothing}</span
        >${this.#cards(pile, picked, hinted)}
      </span>`;
    return view.playable
      ? html`<button
          class="pile"
          data-pile=${name}
          ?data-target=${isTarget}
          aria-pressed=${!!picked}
          aria-describedby=${this.isDescribed(pile) ? name : nothing}
          .style=${style}
        >
          ${content}
        </button>`
      : html`<div class="pile" data-pile=${name} ?data-target=${isTarget} .style=${style}>${content}</div>`;
  }

  #cards(pile: Pile, picked: number, hinted: number): HTMLElement[] {
    const { view, position, layout, cards } = this.scene;
    const { box, indexSize } = layout.piles.get(pile)!;
    const run = view.editing || isFoundation(pile) ? Infinity : runLength(position, pile);
    const canLift = !!view.playable && (!!view.editing || !isFoundation(pile));
    return position.piles[pile].map((card, index, { length }) => {
      const depth = length - index;
      return cards.lay(card, {
        top: layout.cards.get(card)!.y - box.y,
        width: box.width,
        indexSize: depth > 1 && indexSize < layout.indexSize ? indexSize : undefined,
        mayShow: depth <= run + 1,
        states: {
          covered: depth > 1,
          movable: canLift && depth <= run,
          picked: view.editing ? depth === picked : depth <= picked,
          hinted: depth <= hinted,
          due: !!view.markDue && canGoHome(position, card),
        },
      });
    });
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
    return cellsOf(this.scene.position.rules).map((pile) => this.renderPile(pile));
  }
}

export class Foundations extends Piles {
  protected override render(): unknown {
    return FOUNDATIONS.map((pile) => this.renderPile(pile));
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
      const pile = cascadesOf(rules).find((each) => formatPile(each) === name)!;
      this.#focused = { pile, cards: piles[pile] };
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
      cascadesOf(rules).map((pile) => this.renderPile(pile)),
      listing.length
        ? html`<ul class="unseen">
            ${listing}
          </ul>`
        : '',
    ];
  }
}
