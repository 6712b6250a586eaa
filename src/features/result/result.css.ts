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
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 3px;
  }
  /* Room shows by height as well as by colour. */
  .shape i {
    width: 7%;
    height: 8px;
    border-radius: 3px;
    background: #dd4b43;
    forced-color-adjust: none;
  }
  .shape [data-room='1'] {
    height: 16px;
    background: #e9b530;
  }
  .shape [data-room='2'] {
    height: 24px;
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
  .onward > :is(.primary, .link, small),
  .shape small {
    flex: 100%;
  }
  .onward .link {
    margin-block: -4px -10px;
    color: var(--accent);
  }
  @container stage (min-width: 520px) and (max-height: 470px) {
    freecell-result .notice {
      display: grid;
      grid-template-columns: 4fr 3fr;
      column-gap: 16px;
      width: min(100%, 38em);
      padding-block: 10px;
    }
    .notice slot {
      grid-column: 1 / 3;
    }
  }
`;
