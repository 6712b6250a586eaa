import { html, type TemplateResult } from 'lit';
import type { Card } from '../../rules/card.js';
import { cascadesOf, cellsOf, FOUNDATIONS } from '../../rules/pile.js';
import type { Position } from '../../rules/position.js';
import { cardChip } from '../panels/card-chip.js';

const printedPile = (cards: readonly Card[]): TemplateResult =>
  html`<p>${cards.map((card) => cardChip(card))}</p>`;

/** For paper, where the table, which measures its box, gets no chance to. */
export const printedBoard = ({ rules, piles }: Position): TemplateResult =>
  html`<div class="printed-board print-only" aria-hidden="true">
    <div>${cellsOf(rules).map((pile) => printedPile(piles[pile]))}</div>
    <div>${FOUNDATIONS.map((pile) => printedPile(piles[pile].slice(-1)))}</div>
    <div>${cascadesOf(rules).map((pile) => printedPile(piles[pile]))}</div>
  </div>`;
