import { css, unsafeCSS } from 'lit';

/** The room on paper as plain numbers, rounded down by 8% at most, since CSS cannot divide by a length. */
const paperSizes = Array.from({ length: 40 }, (_, step) => Math.round(100 * 1.08 ** step)).flatMap((size) =>
  ['width', 'height'].map((side) => `@container (min-${side}:${size}px){.layout{--paper-${side}:${size}}}`),
);

export const paperStyles = unsafeCSS(`@media print{${paperSizes.join('')}}`);

/** How things look. Where they lie, and how large they are, comes from `layout()`. */
export const tableStyles = css`
  freecell-table {
    display: block;
    position: relative;
    isolation: isolate;
    contain: size layout;
    /* Animates nothing itself: the script reads the duration from here. */
    transition: none var(--glide);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .layout {
    --radius: var(--freecell-card-radius, calc(var(--card-width) * 0.05 + 2px));
    --glow: color-mix(in srgb, var(--accent) 14%, transparent);
    --ring: clamp(3px, var(--card-width) * 0.04, 4px);
    --foot: 4px;
    position: absolute;
    inset: 0;
    font-size: var(--index);
  }
  .mark,
  .ground,
  .placeholder,
  .card {
    position: absolute;
    top: 0;
    left: 0;
  }
  /* At MARK_DISTANCE: see toTableSpace. */
  .mark.across {
    left: 100px;
  }
  .mark.down {
    top: 100px;
  }
  /* A pile must not make a stacking context: its focus ring and its middle lie among the cards' LEVELS. */
  .pile {
    position: absolute;
    width: var(--card-width);
    height: calc(var(--pile-height) + var(--foot));
    border-radius: var(--radius);
    outline: 0;
  }
  .ground {
    inset: 0;
  }
  /* Test tools click the middle of a box, and refuse if it is covered. The foot sets a pile's middle off its card's. */
  .ground::after {
    content: '';
    position: absolute;
    z-index: 200;
    inset: 50% calc(50% - 1px) calc(50% - 2px);
    touch-action: none;
  }
  .ground,
  .card {
    /* A sideways tug at a buried card must not be the swipe that goes back a page. */
    touch-action: pan-y pinch-zoom;
  }
  .placeholder,
  .card {
    contain: size layout;
    width: var(--card-width);
    height: var(--card-height);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .placeholder {
    display: grid;
    place-items: center;
    background: var(--theme-hollow);
    box-shadow: inset 0 2px #0000001a;
  }
  .placeholder:not(.empty) {
    border-color: transparent;
    box-shadow: none;
  }
  .watermark {
    width: 46%;
    opacity: 0.35;
  }
  .card {
    border-color: var(--edge);
    background: var(--paper);
    /* The shadow has no blur, which would take a fifth of the time to paint the table. */
    box-shadow: 0 1px 0 1px #1f0e0021;
  }
  /* The top of a picture would clutter the strip. It shows again while the card above is away. */
  .covered:not(.whole, .flying) > .art {
    opacity: 0;
  }
  /* A card's cursor changes with a move, and would restyle every shape of its face. */
  .card > * {
    cursor: auto;
  }
  .stacked {
    box-shadow: none;
  }
  .movable {
    touch-action: none;
    cursor: grab;
  }
  /* Green, which is no theme's accent, and so never a hint. */
  .due {
    background: linear-gradient(#1fb86b4d 0 0) var(--paper);
    box-shadow: inset 0 2px #0b7a43;
  }
  .flying {
    pointer-events: none;
  }
  .whole,
  .dragged {
    box-shadow: 0 8px 18px #0006;
  }
  .whole {
    font-size: inherit !important;
  }
  .dragged {
    will-change: transform;
    cursor: grabbing;
  }
  .picked,
  .hinted,
  .target,
  .lit,
  :is([aria-pressed='true'], [data-target], [data-lit]) .placeholder.empty {
    outline: var(--ring) solid var(--accent);
    outline-offset: -1px;
  }
  .picked,
  .hinted,
  .lit {
    background: linear-gradient(var(--glow) 0 0) var(--paper);
  }
  /* The pips' rim has the colour of plain paper, and would show on a tinted card. */
  :is(.picked, .hinted, .due, .lit) .pips {
    stroke: none;
  }
  /* The player did not choose this card, so the eye has to be led to it. The glow spares the rank above. */
  .hinted {
    box-shadow: 0 6px 10px 3px var(--accent);
  }
  :is([data-target], [data-lit]) .placeholder {
    background: var(--glow);
  }
  .target:not(.lit),
  [data-target]:not([data-lit]) .placeholder.empty {
    outline-style: dashed;
  }
  /* Drawn again above all cards, and edged in the opposite tone, so that it is whole and clear on paper as on felt. */
  .pile:focus-visible,
  .pile:focus-visible::after {
    outline: 3px solid var(--ink);
    outline-offset: 0;
  }
  .pile:focus-visible::after {
    content: '';
    position: absolute;
    z-index: 399;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      0 0 0 4px var(--surface),
      inset 0 0 0 2px var(--surface);
    pointer-events: none;
  }
  /* No script runs between laying out for paper and printing. WebKit gets tan(atan2()) wrong. */
  @media print {
    freecell-table {
      container-type: size;
    }
    /* Without their backgrounds, printed cards would show through one another. */
    .card {
      print-color-adjust: exact;
      -webkit-print-color-adjust: exact;
    }
    .layout {
      transform-origin: 0 0;
      scale: min(var(--paper-width) / var(--table-width), var(--paper-height) / var(--table-height));
    }
  }
`;
