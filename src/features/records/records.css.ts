import { css } from 'lit';

export const recordsStyles = css`
  freecell-stats-panel {
    text-align: center;
  }
  freecell-stats-panel .figures > * {
    min-width: max(26%, 5em);
  }
`;
