import { css } from 'lit';

export const deckStyles = css`
  .art {
    fill: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .art .art-paper {
    fill: var(--paper);
  }
  .art .art-gold {
    fill: #d9a032;
  }
  .art .art-ground {
    fill: #d9a03244;
  }
  .art .art-line {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
  }
  .art .art-bead {
    fill: none;
    stroke: #d9a032;
    stroke-width: 4;
  }
`;
