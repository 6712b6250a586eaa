import { css } from 'lit';

export const tableStyles = css`
  freecell-table {
    display: block;
    container: table / size;
    /* Animates nothing itself: the script reads the duration from here. */
    transition: none var(--glide);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .layout {
    --gap: clamp(2px, 2.2cqw - 5.5px, 16px);
    --width: min((100cqw - 9 * var(--gap)) / 8, 17cqh);
    --height: calc(var(--width) * 1.4);
    --card-width: var(--width);
    --card-height: var(--height);
    --strip: calc(var(--width) * 0.37);
    --index: max(16px, var(--width) * 0.27);
    --radius: var(--freecell-card-radius, calc(var(--width) * 0.05 + 2px));
    --row-gap: calc(var(--width) * 0.16 + 3px);
    --index-room: calc((100cqh - 2 * var(--height) - var(--row-gap) - 10px) * 0.9);
    --glow: color-mix(in srgb, var(--accent) 14%, transparent);
    --ring: clamp(3px, var(--width) * 0.04, 4px);
    display: grid;
    grid-template: var(--height) minmax(0, 1fr) / 1fr 1fr;
    row-gap: var(--row-gap);
    height: 100%;
    max-width: calc(var(--width) * 10.4);
    margin: auto;
    padding: 5px calc(var(--gap) / 2);
  }
  .layout > * {
    display: flex;
  }
  /* The two groups huddle apart, so that they can be told from each other when both hold cards. */
  freecell-cells {
    margin: 0 calc(var(--gap) * 1.4) 0 calc(var(--gap) * -0.15);
  }
  freecell-foundations {
    margin: 0 calc(var(--gap) * -0.15) 0 calc(var(--gap) * 1.4);
  }
  freecell-cascades {
    grid-column: 1 / 3;
  }
  /* Nothing from here down to a card may make a stacking context, or moving cards pass under their neighbours. */
  .zone {
    flex: 1;
    min-width: 0;
    /* Piles and cards inherit their sizes, which are slow to work out, because input restyles them. */
    width: var(--width);
    min-height: var(--height);
    /* Spaces nothing itself: the script reads the strip from here. */
    row-gap: var(--strip);
    border-radius: var(--radius);
  }
  .pile {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    width: inherit;
    min-height: inherit;
    max-height: 100%;
    margin: auto;
    border-radius: inherit;
    outline: 0;
  }
  .placeholder,
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
  }
  /* Not inherited from the pile, or its focus ring would restyle them all. */
  .placeholder,
  .seat {
    height: var(--height);
    border-radius: var(--radius);
  }
  .placeholder {
    display: grid;
    place-items: center;
    border: 1px solid var(--line);
    background: var(--tint);
  }
  .placeholder:not(:last-child) {
    border-color: transparent;
  }
  .watermark {
    width: 46%;
    opacity: 0.35;
  }
  /* Seats shrink evenly, which is how a long cascade tightens. */
  .seat {
    position: relative;
    flex: 0 1 var(--strip);
    min-height: 0;
    /* A sideways tug at a buried card must not be the swipe that goes back a page. */
    touch-action: pan-y pinch-zoom;
  }
  .seat:last-child {
    flex: none;
    font-size: var(--index);
  }
  freecell-foundations .seat {
    position: absolute;
    inset: 0;
  }
  .movable {
    touch-action: none;
    cursor: grab;
  }
  .card {
    contain: size layout;
    height: inherit;
    border-radius: inherit;
    /* Raising a card from auto would take a layout. */
    z-index: 0;
    border: 1px solid var(--edge);
    background: var(--paper);
    box-shadow: 0 0 4px #0003;
  }
  freecell-foundations .seat:not(:last-child) .card {
    box-shadow: none;
  }
  .flying {
    pointer-events: none;
  }
  /* Raised when picked, so that the frame in which they set off has less to do. */
  .picked .card {
    z-index: 60;
    will-change: transform;
  }
  .card.dragged {
    z-index: 200 !important;
    box-shadow: 0 8px 18px #0006;
    will-change: transform;
    cursor: grabbing;
  }
  .picked .card,
  .hinted .card,
  :is([data-target], [data-lit]) :is(.seat:last-child .card, .placeholder:last-child) {
    outline: var(--ring) solid var(--accent);
    outline-offset: -1px;
  }
  .picked .card,
  .hinted .card,
  [data-lit] .seat:last-child .card {
    background: linear-gradient(var(--glow) 0 0) var(--paper);
  }
  :is([data-target], [data-lit]) .placeholder {
    background: var(--glow);
  }
  [data-target]:not([data-lit]) :is(.seat:last-child .card, .placeholder:last-child) {
    outline-style: dashed;
  }
  /* In the text colour with a gap, so that it is never taken for a pick or a hint. */
  .pile:focus-visible {
    outline: 3px solid;
    outline-offset: 2px;
  }
  /* Small cards: a large index and one suit. */
  @container table (max-width: 560px) or (max-height: 380px) {
    .layout {
      --width: min((100cqw - 9 * var(--gap)) / 8, 15.5cqh);
      /* Tall enough that the large suit of a covered card stays covered. */
      --height: calc(var(--strip) + var(--width) * 0.72);
      --strip: max(26px, var(--width) * 0.5);
      --index: max(min(16px, var(--width) * 0.47), var(--width) * 0.36);
    }
  }
  /* An upright phone has height to spare. */
  @container table (max-width: 560px) and (max-aspect-ratio: 1) {
    .layout {
      --height: calc(var(--width) * 1.55);
      --strip: calc(var(--width) * 0.78);
      --index: calc(var(--width) * 0.47);
    }
  }
`;
