import { css } from 'lit';

export const editorStyles = css`
  freecell-board-editor {
    display: contents;
  }
  .editor-tools {
    grid-area: deck;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    width: 100%;
    max-width: 720px;
    margin: 0 auto;
    padding: 0 2px 4px;
    container: deck / inline-size;
  }
  .editor-bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    min-height: 44px;
    padding-inline-start: 6px;
    font-size: 0.93em;
    line-height: 1.15;
  }
  .editor-bar .button {
    max-width: 50%;
    padding: 0 10px;
  }
  freecell-board-editor .doubtful {
    outline: 3px dashed #d6009b;
    outline-offset: -3px;
    background: linear-gradient(#d6009b26 0 0) var(--paper);
  }
  .editor-buttons {
    display: flex;
  }
  /* On a taller table the cascades would lie in two rows. */
  freecell-board-editor:has(.deck-keys) > freecell-table {
    width: 100%;
    max-height: 100%;
    aspect-ratio: 1.2;
  }
  .deck-keys {
    grid-area: 2 / 1 / 3 / 3;
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
  }
  .deck-keys button {
    position: relative;
    display: grid;
    height: clamp(30px, 6.6cqh, 52px);
    padding: 1px;
    font-size: clamp(14px, 2.4cqh, 18px);
    cursor: pointer;
  }
  .deck-keys .index {
    flex-flow: column wrap;
    justify-content: center;
    height: 100%;
    padding: 0;
  }
  .deck-keys [aria-disabled='true'] .card-chip {
    opacity: 0.12;
  }
  /* Thirteen keys in a row would be too narrow for a finger. */
  @container deck (max-width: 571px) {
    .deck-keys {
      grid-template-columns: repeat(8, minmax(0, 1fr));
    }
    .deck-keys button {
      grid-area: var(--place);
      height: clamp(36px, 7.4cqh, 44px);
      font-size: 17px;
    }
    .deck-keys .index {
      flex-flow: row;
    }
    /* Over the whole first row of keys, where a phone has it in sight. */
    .editor-tools .last-card {
      place-self: start stretch;
    }
    /* The last row of keys is half empty. */
    .editor-buttons:has(+ .deck-keys) {
      grid-area: 2 / 2;
      align-self: end;
      z-index: 1;
    }
    .editor-bar:has(~ .deck-keys) {
      grid-column: 1 / 3;
      padding-bottom: 3px;
    }
    .editor-buttons:has(+ .deck-keys) .button {
      min-height: clamp(36px, 7.4cqh, 44px);
    }
  }
  /* Over the table's edge, so that the keys stay where the finger left them. */
  .passed-on {
    position: absolute;
    inset: auto 4px 100%;
    z-index: 200;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 2px 2px 2px 10px;
    border: 2px solid var(--accent);
    border-radius: 12px;
    background: var(--surface);
    color: var(--ink);
    font-size: 0.87em;
    line-height: 1.15;
  }
  .last-card {
    grid-area: 2 / 1 / 3 / 3;
    place-self: center;
    z-index: 1;
  }
`;
