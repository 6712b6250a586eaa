import { css } from 'lit';

export const dialogStyles = css`
  dialog.panel {
    width: 28em;
    max-width: calc(100% - 12px);
    max-height: calc(100% - 12px);
    padding: 0 16px 16px;
    border-radius: 20px;
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
    scroll-padding-top: 4em;
  }
  dialog::backdrop {
    background: #0008;
  }
  dialog > .title {
    position: sticky;
    top: 0;
    z-index: 1;
    margin: 0 -8px;
    padding-block: 8px 4px;
    padding-inline-start: 8px;
    background: var(--surface);
  }
  .group {
    margin-bottom: 8px;
    border-radius: 12px;
    background: color-mix(in srgb, currentColor 5%, transparent);
    break-inside: avoid;
  }
  .group:last-child {
    margin: 0;
  }
  .group .icon {
    color: var(--accent);
  }
  .themes {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 6px 0 12px;
    font-size: 0.8em;
    text-align: center;
  }
  .themes label {
    flex: 1 1 3.5em;
  }
  /* That theme's accent, on its table. */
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
    --table: linear-gradient(120deg, #d6e0d3 50%, #18202c 0);
  }
  .themes label:has(:checked) {
    font-weight: 700;
  }
  .themes :checked {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .prose {
    outline-offset: 4px;
  }
  .prose ul {
    margin: 4px 0 16px;
    padding-inline-start: 1.2em;
  }
  .prose li {
    margin: 6px 0;
  }
  .prose .shortcuts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    padding: 0;
    list-style: none;
  }
  kbd {
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-radius: 5px;
    font: inherit;
    font-size: 0.85em;
  }
  /* On a phone the menu comes up under the thumb, and on its side in columns. */
  @media (max-width: 480px) {
    dialog:has(.menu) {
      margin-bottom: 6px;
    }
  }
  @media (max-height: 470px) {
    dialog:has(.menu) {
      width: 48em;
    }
    .menu {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
      align-items: start;
      column-gap: 8px;
    }
  }
`;
