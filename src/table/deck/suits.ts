import { html, type TemplateResult } from 'lit';
import { OUTLINES } from '../../engine/deck/suits.js';

export const suitIcon = (suit: number, className: string): TemplateResult =>
  html`<svg class=${className} viewBox="0 0 40 40">
    <path fill="currentColor" d="M20 20${OUTLINES[suit]}" />
  </svg>`;
