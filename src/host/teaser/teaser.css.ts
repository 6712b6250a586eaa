import { css } from 'lit';

export const teaserStyles = css`
  /* The same size as in placeholder.css. */
  :host {
    display: block;
    contain: size;
    contain-intrinsic-size: 300px 120px;
    position: relative;
    border-radius: 10px;
  }
  :host([hidden]) {
    display: none !important;
  }
  .frame {
    /* Nothing that the page sets on text may reach the teaser. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    position: absolute;
    inset: 0;
    container-type: size;
    border-radius: inherit;
    font:
      16px/1.2 -apple-system,
      BlinkMacSystemFont,
      'Segoe UI',
      Roboto,
      Arial,
      sans-serif;
  }
  a {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(96px, 100cqw - 204px, min(50cqw, 380px)) minmax(0, 1fr);
    box-sizing: border-box;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--outline, #8886);
    border-radius: inherit;
    background: var(--surface) padding-box;
    color: var(--ink);
    text-decoration: none;
  }
  a:focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .picture {
    position: relative;
    overflow: hidden;
    background: var(--freecell-table-background, var(--table));
    forced-color-adjust: none;
    color-scheme: only light;
  }
  /* Never so small that the ranks are specks: a narrow box shows the first cascades. A deal's top row is empty. */
  svg {
    position: absolute;
    bottom: 0;
    left: 0;
    width: max(100%, 260px);
    height: auto;
  }
  .puzzle svg {
    inset: 0 0 auto auto;
  }
  [data-card] {
    color: var(--black);
  }
  [data-card$='D'],
  [data-card$='H'] {
    color: var(--red);
  }
  [data-card] > rect {
    fill: var(--paper);
    stroke: var(--edge);
  }
  [data-pile] > :not([data-card]) > * {
    fill: #8883;
    stroke: #8888;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, auto) minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 3px 8px;
    padding: 4px clamp(10px, 3cqw, 22px);
  }
  .title,
  .day {
    grid-column: 1 / -1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .title {
    font-size: clamp(16px, min(5.4cqw, 17cqh), 26px);
    font-weight: 700;
  }
  .day,
  .streak {
    font-size: clamp(12px, min(3.4cqw, 12cqh), 16px);
  }
  .action {
    justify-self: start;
    margin-top: 3px;
    padding: 0.4em 0.85em;
    border: 1px solid var(--accent);
    border-radius: 2em;
    background: var(--accent);
    color: var(--surface);
    font-size: clamp(13px, min(3.6cqw, 12cqh), 16px);
    font-weight: 700;
    white-space: nowrap;
  }
  .won {
    background: none;
    color: inherit;
  }
  a:any-link:hover .action {
    text-decoration: underline;
  }
  /* A box, not a strip: the cards go above the words. */
  @container (min-height: 190px) and (max-aspect-ratio: 2) {
    a {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    .words {
      grid-template-columns: minmax(0, 1fr) auto;
      padding-block: 9px 10px;
    }
    .title,
    .day,
    .streak {
      grid-column: 1;
    }
    .action {
      grid-area: 1 / 2 / span 3;
      margin: 0;
    }
  }
`;
