import { css } from 'lit';

export const helpStyles = css`
  .prose {
    outline-offset: 4px;
  }
  .prose ul {
    margin: 4px 0 16px;
    padding-inline-start: 1.2em;
  }
  .prose li {
    margin: 6px 0;
  }
  .prose .shortcuts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    padding: 0;
    list-style: none;
  }
  kbd {
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-radius: 5px;
    font: inherit;
    font-size: 0.85em;
  }
`;
