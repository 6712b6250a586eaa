import { css } from 'lit';

export const messageStyles = css`
  /* Room is kept for two lines. For more the table shrinks, so that no card is ever covered. */
  freecell-messages {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    min-height: 3.2em;
    padding: 2px 6px;
  }
  @container stage (min-width: 52em) and (min-height: 471px) {
    freecell-messages {
      margin-bottom: 6px;
    }
  }
  .message,
  .aside {
    grid-area: 1 / 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px clamp(4px, 1cqw, 10px);
    font-size: clamp(0.87em, 2cqw, 1em);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .message {
    flex-wrap: wrap;
    min-height: 2.8em;
    max-height: 100%;
    padding: 3px clamp(4px, 1.6cqw, 16px);
    overflow: auto;
  }
  freecell-messages .button {
    min-height: 32px;
    padding: 2px clamp(6px, 2cqw, 12px);
  }
  .aside .button {
    flex: none;
  }
  /* The notice appears after a delay, so that a quick answer causes no flash. */
  .thinking {
    animation: appear 0s 0.3s backwards;
  }
  .aside:has(+ .thinking) {
    visibility: hidden;
  }
  .message:has(~ .thinking):not(:focus-within) {
    visibility: hidden;
    animation: linger 0s 0.3s backwards;
  }
  @keyframes linger {
    from {
      visibility: inherit;
    }
  }
  @container stage (max-width: 400px) or (380px < height <= 470px) {
    .message:has(.button + .button) > span {
      flex: 100%;
    }
  }
  @container stage (min-width: 520px) and (max-height: 470px) {
    freecell-messages {
      padding: 2px 4px;
    }
    .message,
    .aside {
      flex-wrap: wrap;
      gap: 3px;
      padding: 4px;
      font-size: 0.82em;
    }
    freecell-messages .button {
      min-height: 28px;
      max-width: 100%;
      padding: 2px 6px;
    }
    .aside {
      gap: 3px 0;
      padding: 0;
    }
    .aside .round {
      width: 28px;
      padding: 0;
    }
  }
`;
