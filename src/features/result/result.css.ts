import { css } from 'lit';

export const resultStyles = css`
  freecell-result-card {
    display: contents;
  }
  freecell-result-card .notice {
    width: min(100%, 25em);
  }
  /* The result card has no size until the celebration ends, so that a stray tap cannot press its buttons unseen. */
  freecell-win-effect ~ * > .notice {
    scale: 0;
  }
  freecell-win-effect[hidden] ~ * > .notice {
    scale: none;
    animation: rise var(--glide);
  }
  @keyframes rise {
    from {
      scale: 0.92;
      opacity: 0;
    }
  }
  freecell-result-card .notice .figures {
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
  .proving {
    display: block;
    padding-block: 7px 3px;
  }
  .stake {
    display: grid;
    gap: 4px;
    margin-block: 4px 8px;
  }
  .stake > span {
    font-size: 0.87em;
  }
  .stake .button {
    border: 2px solid;
    color: var(--accent);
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
    .overlay:has(freecell-result-card) {
      grid-row-end: message;
    }
    freecell-result-card .panel.notice {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      padding-block: 10px;
      font-size: clamp(0.87em, 3cqh, 1em);
    }
    freecell-result-card .notice > :is(div, slot) {
      flex: 100%;
    }
    freecell-result-card .notice > div > p:not(:empty) {
      margin: 6px 0 0;
    }
    freecell-result-card .notice h2 {
      font-size: min(2em, 6cqh + 4px);
    }
    freecell-result-card .button {
      min-height: clamp(32px, 8cqh, 44px);
      padding: 2px 8px;
    }
    /* Without their icons, two buttons can share a row. */
    .onward > :not(.primary) > .icon {
      display: none;
    }
    .onward {
      display: contents;
    }
    .onward > .primary {
      position: sticky;
      bottom: 0;
    }
  }
  @container stage (min-width: 520px) and (max-height: 470px) {
    freecell-result-card .panel.notice {
      display: grid;
      grid-template-columns: 4fr 3fr;
      gap: 0 16px;
      width: min(100%, 38em);
    }
    .overlay:has(freecell-result-card) {
      grid-row-end: table;
    }
    .onward {
      display: flex;
      overflow-wrap: normal;
    }
    freecell-result-card .notice .figures {
      column-gap: 14px;
    }
    freecell-result-card .button {
      min-height: clamp(32px, 12cqh, 44px);
    }
    .notice slot {
      grid-column: 1 / 3;
    }
  }
`;
