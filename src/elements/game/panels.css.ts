import { css } from 'lit';

export const panelStyles = css`
  freecell-stats-panel {
    display: block;
    text-align: center;
  }
  freecell-stats-panel .figures > * {
    min-width: 26%;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 4px;
    margin-top: 6px;
    text-align: center;
  }
  .days .button {
    padding: 0;
  }
  /* A won day differs in shape as well as colour. */
  .days .primary {
    border-radius: 50%;
  }
  .days [aria-current='date'] {
    border: 2px solid var(--ink);
  }
`;
