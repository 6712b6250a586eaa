import { css } from 'lit';

export const panelStyles = css`
  h3 {
    font-size: 1.07em;
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    text-align: center;
  }
  .row {
    justify-content: start;
    width: 100%;
    gap: 12px;
    padding: 4px 10px;
    font-weight: 400;
    text-align: start;
  }
  .panel .figures {
    gap: 12px clamp(12px, 5cqw, 24px);
    margin: 14px 0;
  }
  .panel .figures dd {
    font-size: 1.7em;
    line-height: 1.2;
  }
  .panel p:not(:empty) {
    margin: 10px 0 14px;
  }
  freecell-new-game-form,
  freecell-my-games,
  freecell-month-view,
  freecell-game-stats-panel,
  freecell-backup-files {
    display: block;
  }
  freecell-confirmation {
    display: contents;
  }
  freecell-confirmation p {
    flex: 100%;
  }
  /* A row of buttons or labelled fields that share its width, and wrap when the text is large. */
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px;
    margin-top: 12px;
  }
  .choices .button {
    flex: auto;
  }
  .choices label {
    flex: 9 1 7em;
    min-width: 0;
    font-weight: 600;
  }
  .choices :is(input, select.button) {
    display: block;
    width: 100%;
    min-height: 44px;
    margin-top: 4px;
    padding: 4px 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: none;
    font-weight: 400;
  }
  hr {
    border: 0;
    border-top: 1px solid color-mix(in srgb, currentColor 16%, transparent);
    color: inherit;
  }
  freecell-backup-files hr {
    margin: 16px 0 0;
  }
  .panel p.note:not(:empty) {
    margin: 8px 0 0;
    font-size: 0.87em;
    opacity: 0.85;
  }
  .card-chip {
    --card-width: 4em;
    display: inline-block;
    direction: ltr;
    border: 1px solid var(--edge);
    border-radius: 0.25em;
    background: var(--paper);
  }
  .pager {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .pager h3 {
    flex: 1 1 5em;
  }
  .pager div {
    display: flex;
    margin-inline-end: -10px;
  }
  [dir='rtl'] .pager .icon {
    scale: -1 1;
  }
  /* The marks differ in shape: a disc, a ring and a dashed square. */
  .day-mark {
    display: grid;
    flex: none;
    place-content: center;
    width: min(2.4em, 100%);
    aspect-ratio: 1;
    border-radius: 50%;
  }
  .dayWon {
    forced-color-adjust: none;
    background: var(--accent);
    color: var(--surface);
  }
  .dayWonLate {
    border: 2px solid var(--accent);
  }
  .dayBegun {
    border: 2px dashed var(--line);
    border-radius: 20%;
  }
`;
