import { css } from 'lit';

export const settingsStyles = css`
  .themes {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 6px 0 12px;
    font-size: 0.8em;
    text-align: center;
  }
  .themes label {
    flex: 1 1 25%;
    white-space: nowrap;
  }
  /* Each swatch shows its theme's accent on its table colour. */
  .themes input {
    appearance: none;
    display: block;
    width: 100%;
    height: 44px;
    margin-bottom: 4px;
    border: 1px solid #888;
    border-radius: 10px;
    outline-offset: 4px;
    background: radial-gradient(circle, var(--theme-accent) 7px, transparent 8px), var(--table);
    cursor: pointer;
    forced-color-adjust: none;
  }
  .themes [data-theme='auto'] {
    --table: linear-gradient(120deg, #d4a368 50%, #38241a 0);
  }
  .themes label:has(:checked) {
    font-weight: 700;
  }
  .themes :checked {
    box-shadow: 0 0 0 3px var(--accent);
  }
`;
