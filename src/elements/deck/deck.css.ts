import { css } from 'lit';

export const deckStyles = css`
  .art {
    fill: currentColor;
  }
  .art .art-tint {
    opacity: 0.12;
  }
  .art .art-paper {
    fill: var(--paper);
  }
  .art .art-gold {
    fill: #dca63a;
  }
  .art .art-line {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .art .art-bead {
    stroke: #dca63a;
    stroke-width: 4;
    stroke-linecap: round;
  }
  .art .art-rod {
    fill: none;
    stroke: #dca63a;
    stroke-width: 2;
  }
`;
