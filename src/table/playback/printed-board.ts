import { html, type TemplateResult } from 'lit';
import type { Card } from '../../engine/rules/card.js';
import { cascadesOf, cellsOf, FOUNDATIONS } from '../../engine/rules/pile.js';
import type { Position } from '../../engine/rules/position.js';
import { cardChip } from '../deck/card-chip.js';

const printedPile = (cards: readonly Card[]): TemplateResult =>
  html`<p>${cards.map((card) => cardChip(card))}</p>`;

/** A board for printing, since the table cannot measure its box on paper. */
export const printedBoard = ({ rules, piles }: Position): TemplateResult =>
  html`<div class="printed-board print-only" aria-hidden="true">
    <div>${cellsOf(rules).map((pile) => printedPile(piles[pile]))}</div>
    <div>${FOUNDATIONS.map((pile) => printedPile(piles[pile].slice(-1)))}</div>
    <div>${cascadesOf(rules).map((pile) => printedPile(piles[pile]))}</div>
  </div>`;
