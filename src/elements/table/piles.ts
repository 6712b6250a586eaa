import { html, nothing, type TemplateResult } from 'lit';
import { capitalise } from '../../game/words.js';
import type { Card } from '../../rules/card.js';
import {
  CASCADES,
  CELLS,
  formatPile,
  FOUNDATIONS,
  isCascade,
  isFoundation,
  type Pile,
} from '../../rules/pile.js';
import { runLength } from '../../rules/position.js';
import { suitIcon } from '../deck/suits.js';
import { tableContext } from '../shared/contexts.js';
import { InnerElement } from '../shared/inner-element.js';
import { cardFace } from './card.js';

/** A row of piles. Focus belongs to the pile, so that it survives a card leaving. */
abstract class Piles extends InnerElement {
  protected readonly view = this.consume(tableContext);

  protected renderPile(pile: Pile): TemplateResult {
    const { position, playable, pick, hint } = this.view();
    const cards = position?.[pile] ?? [];
    const movable = position && playable ? runLength(position, pile) : 0;
    const picked = pick?.pile === pile ? pick.count : 0;
    const hinted = hint?.from === pile ? hint.count : 0;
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
    return html`<div
      class="zone"
      ?data-target=${hint?.to === pile}
      .style=${isCascade(pile) && cards.length > 1 ? `--covered:${cards.length - 1}` : ''}
    >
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
    return CELLS.map((pile) => this.renderPile(pile));
  }
}

export class Foundations extends Piles {
  protected override render(): unknown {
    return FOUNDATIONS.map((pile) => this.renderPile(pile));
  }
}

export class Cascades extends Piles {
  protected override render(): unknown {
    const { position } = this.view();
    const listing = CASCADES.filter((pile) => position?.[pile].length).map(
      (pile) =>
        html`<li id=${formatPile(pile)}>
          ${capitalise(this.words.say('listing', { pile, card: position![pile] }))}
        </li>`,
    );
    return [
      CASCADES.map((pile) => this.renderPile(pile)),
      listing.length
        ? html`<ul class="unseen">
            ${listing}
          </ul>`
        : '',
    ];
  }
}
