import { css } from 'lit';

export const helpStyles = css`
  .prose {
    outline-offset: 4px;
  }
  .prose > .button {
    width: 100%;
    margin: 4px 0 16px;
  }
  .prose ul {
    margin: 4px 0 14px;
    padding-inline-start: 1.2em;
  }
  .prose li {
    margin: 6px 0;
  }
  .prose details {
    border-top: 1px solid var(--tint);
  }
  .prose summary {
    min-height: 44px;
    padding: 11px 2px;
    font-weight: 700;
    cursor: pointer;
  }
  .prose .shortcuts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10.5em, 100%), 1fr));
    gap: 8px 16px;
    padding: 0;
    list-style: none;
  }
  .prose .shortcuts li {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0;
  }
  .prose kbd {
    flex: none;
    min-width: 2em;
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-radius: 5px;
    font: inherit;
    font-size: 0.85em;
    text-align: center;
  }
`;
