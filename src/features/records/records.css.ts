import { css } from 'lit';

export const recordsStyles = css`
  freecell-game-stats-panel {
    text-align: center;
  }
  .panel freecell-game-stats-panel .figures {
    column-gap: 8px;
  }
  freecell-game-stats-panel .figures > * {
    display: flex;
    flex: 1 1 max(30%, 5em);
    flex-direction: column;
    justify-content: space-between;
  }
  .panel .pairs .figures {
    gap: 0 20px;
  }
  .pairs .figures > * {
    flex: 1 1 max(40%, 8em);
    flex-direction: row;
    align-items: center;
    gap: 6px;
    min-height: 2.4em;
    border-top: 1px solid var(--tint);
    text-align: start;
  }
  .panel .pairs dd {
    flex: none;
    font-size: 1.1em;
  }
  .stand-in {
    position: relative;
    visibility: hidden;
  }
  .stand-in .loading {
    position: absolute;
    inset: 40% 0 auto;
    visibility: visible;
  }
  .reset {
    margin-top: 8px;
  }
  /* The question comes before both answers, or Cancel would seem to belong to the buttons above it. */
  .reset p {
    order: -1;
  }
  .reset .button:only-of-type {
    border-color: transparent;
    background: none;
    font-weight: 400;
    text-decoration: underline;
  }
`;
