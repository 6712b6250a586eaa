import { css } from 'lit';

export const gamesStyles = css`
  .games {
    margin: 4px -8px;
    padding: 0;
    list-style: none;
  }
  .games li:has(.choices) {
    border-radius: 10px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .games .row {
    gap: 12px;
    padding: 6px 8px;
  }
  .games small {
    display: block;
  }
  .games .badge {
    color: var(--accent);
    font-weight: 700;
    opacity: 1;
  }
  .games time {
    font-weight: 400;
  }
  .games .day-mark {
    width: 32px;
  }
  .games .choices {
    margin: 0;
    padding: 2px 8px 8px;
  }
  .no-games {
    padding: 2em 0;
    text-align: center;
  }
`;
