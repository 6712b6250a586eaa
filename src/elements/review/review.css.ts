import { css } from 'lit';

export const reviewStyles = css`
  /* On a phone the findings come first, and the table is a scroll below them. */
  freecell-review {
    --costly: #d42a45;
    position: relative;
    display: block;
    height: 100%;
    overflow: auto;
    scroll-behavior: smooth;
  }
  @media (prefers-reduced-motion: reduce) {
    freecell-review {
      scroll-behavior: auto;
    }
  }
  .findings {
    margin: 0 6px 6px;
    padding: 4px 4px 8px;
    font-size: 14px;
  }
  .findings > :not(button, :empty) {
    margin: 8px 10px;
  }
  .findings .row {
    gap: 10px;
    min-height: 44px;
  }
  .findings .row > span {
    flex: 1;
  }
  .finding small,
  .waste svg {
    display: block;
  }
  .finding[aria-current='true'] {
    border-color: var(--accent);
    background: var(--tint);
  }
  .cost {
    padding: 2px 9px;
    border-radius: 12px;
    background: var(--costly);
    color: #fff;
  }
  .waste svg {
    width: 100%;
    height: 4px;
    margin-top: 3px;
    border-radius: 2px;
    background: var(--tint);
    fill: var(--accent);
  }
  .graph {
    display: flex;
    gap: 6px;
    height: 72px;
  }
  .graph :first-child {
    align-self: end;
  }
  .graph svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
    cursor: pointer;
  }
  .graph path {
    vector-effect: non-scaling-stroke;
    pointer-events: none;
  }
  .graph .area {
    fill: var(--accent);
    stroke: none;
    opacity: 0.2;
  }
  .graph .costly {
    fill: var(--costly);
  }
  .graph .cursor {
    stroke: var(--line);
    stroke-width: 1;
  }
  .line {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .line > .title {
    min-height: 44px;
    padding-inline-end: 8px;
  }
  .line > freecell-playback {
    container: stage / size;
  }
  @container stage (min-width: 700px) and (min-height: 520px) {
    freecell-review {
      display: grid;
      grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
    }
    .findings {
      overflow: auto;
    }
  }
`;
