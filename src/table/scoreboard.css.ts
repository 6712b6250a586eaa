import { css } from 'lit';

export const scoreboardStyles = css`
  freecell-scoreboard {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: 52px;
    padding: 2px;
    line-height: 1.2;
  }
  .deal {
    flex: 1 1 0;
    display: flex;
    flex-direction: column;
    align-items: start;
    padding: 2px 6px;
    text-align: start;
  }
  .deal b {
    font-size: 1.07em;
    white-space: nowrap;
  }
  freecell-scoreboard .figures {
    gap: 0 clamp(8px, 3cqw, 24px);
    margin: 0 4px;
  }
  @container stage (max-width: 27em) {
    /* On a narrow screen, Help is only in the menu. */
    .help {
      display: none;
    }
  }
  @container stage (min-width: 52em) {
    freecell-scoreboard {
      flex-wrap: nowrap;
      padding-inline-start: 10px;
      font-size: 1.07em;
    }
    .deal {
      flex: 0 1 auto;
      margin-inline-end: 1cqw;
    }
  }
  @container stage (min-width: 520px) and (max-height: 470px) {
    freecell-scoreboard {
      flex-wrap: wrap;
      padding: 0;
      font-size: 0.9em;
    }
    .deal {
      flex: 1 1 0;
      margin: 0;
      padding: 2px;
    }
    .deal b {
      white-space: normal;
    }
    freecell-scoreboard .figures {
      order: 1;
      flex: 100%;
      justify-content: space-around;
      gap: 0 4px;
    }
    .help {
      display: none;
    }
  }
`;
