import { css } from 'lit';

export const recordsStyles = css`
  freecell-stats-panel {
    text-align: center;
  }
  .panel freecell-stats-panel .figures {
    column-gap: 8px;
  }
  freecell-stats-panel .figures > * {
    display: flex;
    flex: 1 1 max(30%, 5em);
    flex-direction: column;
    justify-content: space-between;
  }
  .stand-in {
    visibility: hidden;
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
