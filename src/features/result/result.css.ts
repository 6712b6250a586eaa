import { css } from 'lit';

export const resultStyles = css`
  freecell-result {
    display: contents;
  }
  freecell-result .notice {
    width: min(100%, 25em);
  }
  /* Until it rises it has no size, so that a stray tap cannot press its buttons unseen. */
  freecell-celebration ~ * > .notice {
    scale: 0;
  }
  freecell-celebration[hidden] ~ * > .notice {
    scale: none;
    animation: rise var(--glide);
  }
  @keyframes rise {
    from {
      scale: 0.92;
      opacity: 0;
    }
  }
  freecell-result .notice .figures {
    column-gap: clamp(12px, 8cqw, 32px);
  }
  .notice > .round {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
  }
  .honour {
    display: inline-block;
    margin-top: 4px;
    padding: 3px 12px;
    border-radius: 1em;
    background: #ffd45e;
    color: #3a2a00;
    font-size: 0.87em;
  }
  .shape {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: 6px;
    padding: 6px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, currentColor 5%, transparent);
  }
  .shape div {
    display: flex;
    justify-content: space-between;
    font-size: 0.92em;
    line-height: 1.15;
  }
  .shape-title {
    grid-column: 1 / 3;
    margin-bottom: 4px;
    font-weight: 700;
  }
  .shape-levels {
    flex-direction: column-reverse;
    align-items: end;
  }
  .shape-bars {
    align-items: end;
    gap: 3px;
    border-bottom: 1px solid var(--line);
  }
  .shape-ends {
    grid-column: 2;
    margin-top: 2px;
  }
  /* Each bar reaches the label of its level. */
  .shape i {
    flex: 1;
    height: 25%;
    border-radius: 3px 3px 0 0;
    background: #dd4b43;
    forced-color-adjust: none;
  }
  .shape [data-room='1'] {
    height: 58%;
    background: #e9b530;
  }
  .shape [data-room='2'] {
    height: 92%;
    background: #47a862;
  }
  .onward {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 8px;
  }
  .onward > * {
    flex: auto;
  }
  .onward > :is(.primary, .link, small) {
    flex: 100%;
  }
  .onward .link {
    margin-block: -4px -10px;
    color: var(--accent);
  }
  /* A low card takes more of the table. If it must still scroll, its main button stays in sight. */
  @container stage (max-height: 640px) {
    .overlay:has(freecell-result) {
      grid-row-end: message;
    }
    freecell-result .panel.notice {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      padding-block: 10px;
    }
    freecell-result .notice > :is(div, slot) {
      flex: 100%;
    }
    freecell-result .notice > div > p:not(:empty) {
      margin: 6px 0 0;
    }
    .onward {
      display: contents;
    }
    .onward > .primary {
      position: sticky;
      bottom: 0;
    }
  }
  @container stage (max-height: 290px) or ((max-width: 519px) and (max-height: 400px)) {
    .shape {
      display: none;
    }
  }
  @container stage (min-width: 520px) and (max-height: 470px) {
    freecell-result .panel.notice {
      display: grid;
      grid-template-columns: 4fr 3fr;
      gap: 0 16px;
      width: min(100%, 38em);
    }
    .overlay:has(freecell-result) {
      grid-row-end: table;
    }
    .onward {
      display: flex;
    }
    freecell-result .notice .figures {
      column-gap: 14px;
    }
    .notice slot {
      grid-column: 1 / 3;
    }
  }
`;
