import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { capitalise } from '../../i18n/words.js';
import type { Card } from '../../rules/card.js';
import {
  cascadesOf,
  cellsOf,
  formatPile,
  FOUNDATIONS,
  isCascade,
  isFoundation,
  type Pile,
} from '../../rules/pile.js';
import { runLength } from '../../rules/position.js';
import { type Rules, STANDARD } from '../../rules/rules.js';
import { suitIcon } from '../deck/suits.js';
import { tableContext } from '../shared/contexts.js';
import { InnerElement } from '../shared/inner-element.js';
import { cardFace } from './card.js';

/** A row of piles. Focus belongs to the pile, so that it survives a card leaving. */
abstract class Piles extends InnerElement {
  protected readonly view = this.consume(tableContext);

  protected get rules(): Rules {
    return this.view().position?.rules ?? STANDARD;
  }

  /** A move leaves most piles' arrays as they were, and those piles are not drawn again. */
  protected renderPile(pile: Pile): unknown {
    const { position, playable, pick, hint } = this.view();
    const picked = pick?.pile === pile ? pick.count : 0;
    const hinted = hint?.from === pile ? hint.count : 0;
    return guard([position?.piles[pile], playable, picked, hinted, hint?.to === pile, this.words], () =>
      this.#draw(pile, picked, hinted),
    );
  }

  #draw(pile: Pile, picked: number, hinted: number): TemplateResult {
    const { position, playable, hint } = this.view();
    const cards = position?.piles[pile] ?? [];
    const movable = position && playable ? runLength(position, pile) : 0;
    const seats = cards.map((card, index) => {
      const depth = cards.length - index;
      const states = [
        depth <= movable && 'movable',
        depth <= picked && 'picked',
        depth <= hinted && 'hinted',
      ];
      return html`<span class="seat ${states.filter(Boolean).join(' ')}" aria-hidden="true"
        >${cardFace(card)}</span
      >`;
    });
    const content = html`<span class="unseen">${this.#name(pile, position && cards)}</span>
      <span class="placeholder" part="placeholder" aria-hidden="true"
        >${isFoundation(pile) ? suitIcon(pile - FOUNDATIONS[0], 'watermark') : ''}</span
      >
      ${seats}`;
    const name = formatPile(pile);
    // The index shrinks with the strip, so that the tallest cascade can still be read. The count is not a custom
    // property, because a change to one restyles all that lies below it.
    const tightening = `font-size:clamp(11px,var(--index-room) / ${Math.max(isCascade(pile) ? cards.length - 1 : 0, 1)},var(--index))`;
    return html`<div class="zone" ?data-target=${hint?.to === pile} .style=${tightening}>
      ${
        playable
          ? html`<button
              class="pile"
              data-pile=${name}
              aria-pressed=${!!picked}
              aria-describedby=${isCascade(pile) && cards.length > 1 ? name : nothing}
            >
              ${content}
            </button>`
          : html`<div class="pile" data-pile=${name}>${content}</div>`
      }
    </div>`;
  }

  #name(pile: Pile, cards?: readonly Card[]): string {
    if (!cards) return capitalise(this.words.pile(pile));
    const key = !cards.length ? 'emptyPile' : isCascade(pile) ? 'cascadeWith' : 'pileWith';
    return capitalise(this.words.say(key, { pile, card: cards.at(-1), count: cards.length }));
  }
}

export class FreeCells extends Piles {
  protected override render(): unknown {
    return cellsOf(this.rules).map((pile) => this.renderPile(pile));
  }
}

export class Foundations extends Piles {
  protected override render(): unknown {
    return FOUNDATIONS.map((pile) => this.renderPile(pile));
  }
}

export class Cascades extends Piles {
  protected override render(): unknown {
    const { words } = this;
    const { position } = this.view();
    const listing = cascadesOf(this.rules)
      .filter((pile) => position?.piles[pile].length)
      .map((pile) =>
        guard(
          [position!.piles[pile], words],
          () =>
            html`<li id=${formatPile(pile)}>
              ${capitalise(words.say('listing', { pile, card: position!.piles[pile] }))}
            </li>`,
        ),
      );
    return [
      cascadesOf(this.rules).map((pile) => this.renderPile(pile)),
      listing.length
        ? html`<ul class="unseen">
            ${listing}
          </ul>`
        : '',
    ];
  }
}
