import { css } from 'lit';

export const deckStyles = css`
  [data-card],
  [data-suit] {
    --pen: #241c22;
    --gold: #e8b23e;
    --linen: #fffdf8;
    --cloth: #8db4e2;
    --suit: var(--black);
    color: var(--suit);
    /* The faces keep their colours, or red cards could not be told from black. */
    color-scheme: only light;
    forced-color-adjust: none;
    /* Dark Reader swaps each of our properties for a darkened one, named like these. */
    --darkreader-bg--paper: var(--paper) !important;
    --darkreader-text--suit: var(--suit) !important;
    --darkreader-text--pen: var(--pen) !important;
  }
  :is([data-card$='D'], [data-card$='H'], [data-suit='D'], [data-suit='H']) {
    --cloth: #ffb98f;
    --suit: var(--red);
  }
  [data-four-colours] :is([data-card$='D'], [data-suit='D']) {
    --suit: #a84a00;
  }
  [data-four-colours] :is([data-card$='C'], [data-suit='C']) {
    --suit: #16409a;
  }
  .index {
    display: flex;
    align-items: center;
    gap: 0.08em;
    height: 1.1em;
    padding: 0.1em calc(var(--card-width) * 0.06) 0;
    font-weight: 700;
    font-variant-numeric: normal;
    line-height: 1;
    pointer-events: none;
  }
  /* Two digits give way a little, to leave the suit its room on a narrow card. */
  .ten {
    font-size: min(1em, max(16px, var(--card-width) * 0.42));
    margin: 0 0.08em 0 -0.05em;
    letter-spacing: -0.09em;
  }
  .suit {
    width: 0.8em;
    min-width: 0;
  }
  .art {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: min(var(--card-width) * 1.04 - 2px, var(--card-height) - 1.25em);
    pointer-events: none;
    fill: currentColor;
  }
  /* The rim shows only in a web view that darkens the paper regardless, and leaves large drawings as they are. */
  .pips {
    stroke: var(--paper);
    stroke-width: 2;
    paint-order: stroke;
  }
  .wreath {
    fill: var(--gold);
  }
  .court {
    --darkreader-text--hair: var(--hair) !important;
    stroke: var(--pen);
    stroke-width: 0.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .fair {
    --skin: #fbdfc4;
  }
  .olive {
    --skin: #e8b98a;
  }
  .brown {
    --skin: #bd8458;
  }
  .flaxen {
    --hair: #f6d98a;
  }
  .auburn {
    --hair: #b85c2a;
  }
  .raven {
    --hair: #40343a;
  }
  .silver {
    --hair: #eceae6;
  }
  .court .ground {
    fill: color-mix(in srgb, var(--cloth) 30%, transparent);
    stroke: currentColor;
  }
  .court :is(.mane, .hair) {
    fill: var(--hair);
  }
  .court :is(.neck, .face, .hand) {
    fill: var(--skin);
  }
  .court :is(.collar, .linen) {
    fill: var(--linen);
  }
  .court .trim {
    fill: color-mix(in srgb, currentColor 20%, var(--cloth));
  }
  .court .gold {
    fill: var(--gold);
  }
  .court .jewel {
    stroke: none;
  }
  .court .lips {
    fill: #c8404a;
    stroke: none;
  }
  .court .line {
    fill: none;
    stroke-width: 1.1;
  }
  .court .blush {
    stroke: #e8504033;
    stroke-width: 7;
  }
  .court .dots {
    stroke-width: 3;
  }
  .court .pearls {
    stroke: var(--linen);
    stroke-width: 3.6;
  }
`;
