import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    /* Round corners, unless the table reaches both sides of the window. */
    border-radius: clamp(0px, (100vw - 100%) * 10, 10px) / 10px;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .box {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    max-height: inherit;
    border-radius: inherit;
  }
  slot {
    display: block;
  }
  /* A grid, since a line of text would leave a gap under a logo. */
  slot[name='header'] {
    display: grid;
  }
  .frame {
    /* Nothing that the page sets on text may reach the game. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    position: relative;
    isolation: isolate;
    overflow: clip;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border-radius: inherit;
    background: var(--freecell-table-background, var(--table));
    color: var(--freecell-text-color, var(--theme-ink));
    /* The size "medium" is the reader's own. Unlike a rem, no page can change it. */
    font:
      medium/1.35 -apple-system,
      BlinkMacSystemFont,
      'Segoe UI',
      Roboto,
      Arial,
      sans-serif;
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
    touch-action: manipulation;
  }
  /* The frame is hidden until storage gives the player's theme, or for a second at most. */
  .frame[data-awaiting-theme] {
    animation: appear 0s 1s backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  .frame * {
    box-sizing: border-box;
  }
  /* Strokes may reach past a drawing's box, and every clip adds to the cost of every frame. */
  svg {
    overflow: visible;
  }
  /* A container has no width of its own, so this track supplies one where the parent shrinks to fit. */
  .sizer {
    display: grid;
    grid-template-columns: minmax(0, 960px) 1fr;
  }
  .sizer > div {
    grid-column: 1 / 3;
    container-type: inline-size;
  }
  .sizer > div::before {
    content: '';
    display: block;
    height: clamp(300px, 100svh - 24px, max(680px, 72cqw + 100px));
  }
  .stage {
    position: absolute;
    inset: 0;
    container: stage / size;
    font-size: 0.9375em;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    padding: 0;
    contain: strict;
    /* Checkers such as axe know that this hides text, and not that containment does. */
    overflow: hidden;
    white-space: nowrap;
  }
`;
