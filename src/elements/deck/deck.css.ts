import { css } from 'lit';

export const deckStyles = css`
  .card,
  .card-chip {
    color: var(--black);
    /* The faces keep their colours, or red cards could not be told from black. */
    color-scheme: only light;
    forced-color-adjust: none;
  }
  :is([data-card$='D'], [data-card$='H'], [data-suit='D'], [data-suit='H']) {
    color: var(--red);
  }
  [data-four-colours] :is([data-card$='D'], [data-suit='D']) {
    color: #a84a00;
  }
  [data-four-colours] :is([data-card$='C'], [data-suit='C']) {
    color: #16409a;
  }
  .index {
    display: flex;
    align-items: center;
    gap: 0.08em;
    padding: 0.1em calc(var(--card-width) * 0.06) 0;
    font-weight: 700;
    font-variant-numeric: normal;
    line-height: 1;
    pointer-events: none;
  }
  .ten {
    letter-spacing: -0.1em;
  }
  .suit {
    width: 0.8em;
    min-width: 0;
  }
  .card-chip {
    --card-width: 4em;
    display: inline-block;
    border: 1px solid var(--edge);
    border-radius: 0.25em;
    background: var(--paper);
  }
  .art {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: min(var(--card-width), var(--card-height) - 1.25em);
    pointer-events: none;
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
