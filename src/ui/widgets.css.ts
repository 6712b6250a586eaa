import { css } from 'lit';

export const widgetStyles = css`
  button,
  input,
  textarea {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }
  h2,
  h3,
  p,
  dl,
  dd {
    margin: 0;
  }
  h2 {
    font-size: 1.3em;
  }
  small,
  dt {
    font-size: 0.8em;
    font-weight: 400;
    opacity: 0.85;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: -2px;
  }
  .frame:focus-visible {
    outline: 0;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [dir='rtl'] .directional {
    scale: -1 1;
  }
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
    min-height: 44px;
    padding: 4px 14px;
    /* A grey fill with no edge is how a disabled button looks. */
    border: 1px solid var(--line);
    border-radius: 12px;
    background: none;
    font-weight: 700;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .round,
  .tool,
  .row,
  .link,
  .deal {
    border-color: transparent;
  }
  .round {
    flex: none;
    width: 44px;
    padding: 0;
  }
  @media (hover: hover) {
    .button:hover {
      box-shadow: inset 0 0 0 9em var(--tint);
    }
  }
  .primary {
    border-color: var(--outline, transparent);
    background: var(--accent);
    color: var(--surface);
  }
  .primary:focus-visible {
    outline-offset: 2px;
  }
  .button[aria-disabled='true'] {
    opacity: 0.4;
    box-shadow: none;
    cursor: default;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    text-align: center;
  }
  .figures dd {
    font-size: 1.07em;
    font-weight: 700;
  }
  .figures .blank {
    font-weight: 400;
  }
  .panel {
    border: 1px solid var(--outline, var(--tint));
    border-radius: 14px;
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 2px 10px #0002;
  }
`;
