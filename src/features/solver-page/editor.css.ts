import { css } from 'lit';

export const editorStyles = css`
  freecell-editor {
    display: contents;
  }
  .editor-tools {
    grid-area: deck;
    position: relative;
    width: 100%;
    max-width: 720px;
    margin: 0 auto;
    padding: 0 2px 4px;
  }
  .editor-bar {
    display: flex;
    align-items: center;
    padding-inline-start: 6px;
    font-size: 0.93em;
    line-height: 1.15;
  }
  .editor-bar p {
    flex: 1;
    min-width: 0;
  }
  .deck-keys {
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
  .last-card {
    width: 100%;
    margin-top: 4px;
  }
`;
