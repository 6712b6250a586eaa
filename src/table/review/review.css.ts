import { css } from 'lit';

export const reviewStyles = css`
  /* On a phone the findings come first, and the table is a scroll below them. */
  freecell-review-view {
    --costly: #d42a45;
    position: relative;
    display: block;
    height: 100%;
    overflow: auto;
    scroll-behavior: smooth;
  }
  @media (prefers-reduced-motion: reduce) {
    freecell-review-view {
      scroll-behavior: auto;
    }
  }
  .findings {
    margin: 0 6px 6px;
    padding: 4px 4px 8px;
    font-size: 0.94em;
  }
  .findings > :not(button, :empty) {
    margin: 8px 10px;
  }
  .findings > .primary {
    width: 100%;
    margin: 2px 0 4px;
  }
  freecell-better-move {
    display: block;
    grid-column: 1 / -1;
    height: 100%;
  }
  freecell-better-move .intro {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  .findings h3 {
    text-wrap: balance;
  }
  .findings .row {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 3px;
    padding: 6px 10px;
    text-align: start;
  }
  .findings .waste > :last-child {
    grid-column: 1 / -1;
    display: flex;
    gap: 3px;
  }
  .findings .finding {
    grid-template-columns: auto 1fr;
    align-items: baseline;
    column-gap: 8px;
    margin-top: 5px;
    background: var(--tint);
  }
  .finding > b {
    grid-area: 1 / 1 / 2 / 3;
  }
  .finding > span {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 3px 14px;
  }
  /* Room for the edges that are drawn under a run's first card. */
  :is(.finding, .intro) [data-run] {
    margin-bottom: 7px;
  }
  .finding .veiled {
    text-decoration: underline;
  }
  .finding[aria-current='true'] {
    border-color: var(--accent);
  }
  .cost {
    justify-self: end;
    padding: 0 9px;
    border-radius: 12px;
    background: var(--costly);
    color: #fff;
  }
  .graph {
    forced-color-adjust: none;
    display: grid;
    grid-template: auto 60px / auto minmax(0, 1fr) auto;
    gap: 2px 6px;
    direction: ltr;
  }
  .graph .caption {
    grid-column: 1 / -1;
  }
  /* Each figure stands level with its end of the line. */
  .graph svg + small,
  .graph .caption + small {
    position: relative;
    align-self: start;
    translate: 0 -50%;
  }
  .graph svg {
    width: 100%;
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
    height: max(100%, 240px);
  }
  .line > .title {
    min-height: 44px;
  }
  .to-findings.row {
    width: auto;
    min-height: 44px;
  }
  .line > freecell-playback-view {
    container: stage / size;
  }
  @container stage (min-width: 700px) and (min-height: 520px) {
    freecell-review-view {
      display: grid;
      grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
    }
    .findings {
      overflow: auto;
    }
    .to-findings.row {
      display: none;
    }
  }
`;
