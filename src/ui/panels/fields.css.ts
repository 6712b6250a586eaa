import { css } from 'lit';

export const fieldStyles = css`
  select.button {
    padding: 0 6px;
    color: inherit;
    font: inherit;
  }
  /* Any smaller, and iOS zooms the page on focus. */
  select.button,
  input,
  textarea {
    font-size: max(16px, 1em);
  }
  option {
    background: var(--surface);
    color: var(--ink);
  }
  .toggle {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 44px;
    padding: 2px 11px;
    cursor: pointer;
  }
  .toggle span {
    flex: auto;
  }
  [dir='rtl'] .toggle input {
    scale: -1 1;
  }
  .toggle input {
    appearance: none;
    flex: none;
    width: 42px;
    height: 24px;
    border: 1px solid var(--line);
    border-radius: 12px;
    outline-offset: 2px;
    background: radial-gradient(circle at 11px, #857d74 7px, transparent 8px);
    cursor: inherit;
  }
  .toggle :checked {
    border-color: var(--accent);
    background: radial-gradient(circle at 29px, var(--surface) 8px, var(--accent) 9px);
  }
  @media (forced-colors: active) {
    .toggle input {
      forced-color-adjust: none;
      color: CanvasText;
      --surface: Canvas;
    }
  }
  textarea {
    display: block;
    width: 100%;
    margin-top: 2px;
    padding: 11px 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    color: var(--ink);
    line-height: 1.25;
    resize: none;
  }
`;
