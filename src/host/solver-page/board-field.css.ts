import { css } from 'lit';

/** The field for a deal number or a board's text, with its line numbers and the marks on its faults. */
export const boardFieldStyles = css`
  .board-entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 2px 6px;
  }
  .board-entry label {
    grid-column: 1 / 3;
    font-size: 0.87em;
  }
  /* The line numbers, the marks and the text scroll as one. */
  .board-text {
    --leading: 2.6;
    display: grid;
    grid-template-columns: max-content minmax(max-content, 1fr);
    max-height: calc(2.6em + 3px);
    font:
      max(16px, 1em) / var(--leading) ui-monospace,
      monospace;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    color: var(--ink);
  }
  .board-text:focus-within {
    outline: 3px solid var(--accent);
    outline-offset: -2px;
  }
  .editing[data-made-by='text'] .board-text,
  .editing .board-text:focus-within {
    --leading: 1.25;
    max-height: 33cqh;
  }
  /* Several lines of text need the whole width of a phone. */
  .editing[data-made-by='text'] .board-entry:has(.line-numbers:not(:empty)) > .board-text {
    grid-area: 2 / 1 / auto / 3;
  }
  .editing[data-made-by='text'] .board-entry:has(.line-numbers:not(:empty)) > label {
    position: static;
    grid-column: 1;
    align-self: end;
    clip-path: none;
  }
  .board-text > * {
    grid-area: 1 / 2;
    margin: 0;
    padding: calc((2.6 - var(--leading)) * 0.5em) 8px;
    border: 0;
    outline: 0;
    background: none;
    font: inherit;
    word-spacing: -3px;
    overflow: hidden;
  }
  .board-text .line-numbers {
    grid-column: 1;
    padding-inline: 4px 0;
    text-align: right;
    opacity: 0.7;
  }
  .marks {
    visibility: hidden;
  }
  .marks mark {
    visibility: visible;
    border-radius: 2px;
    outline: 2px solid #e5354b;
    background: #e5354b33;
    color: transparent;
  }
`;
