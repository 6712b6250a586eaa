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
    scroll-padding: 4em 0 12px;
  }
  dialog:focus-visible {
    outline: 0;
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
`;
