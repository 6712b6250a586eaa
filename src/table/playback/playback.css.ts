import { css } from 'lit';

export const playbackStyles = css`
  .playback {
    display: grid;
    grid-template: 'table' minmax(0, 1fr) 'transport' auto 'list' max(32%, 7em) / minmax(0, 1fr);
    height: 100%;
  }
  .playback freecell-table {
    grid-area: table;
  }
  .transport {
    grid-area: transport;
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    padding: 2px 6px;
  }
  .transport .button {
    width: auto;
    min-width: 0;
  }
  .transport input {
    grid-column: 1 / -1;
    height: 28px;
    accent-color: var(--accent);
  }
  .move-panel {
    grid-area: list;
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin: 0 6px 6px;
    padding: 4px;
    font-size: 0.93em;
  }
  .move-panel > p:not(:empty) {
    margin: 2px 8px;
  }
  .move-panel textarea {
    min-height: 0;
  }
  freecell-move-log {
    display: contents;
  }
  .moves {
    position: relative;
    flex: 1;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    align-content: start;
    margin: 0;
    padding: 0;
    overflow: auto;
    overscroll-behavior: contain;
    list-style: none;
  }
  .moves .button {
    gap: 6px;
    width: 100%;
    padding: 0 4px;
  }
  .moves small {
    min-width: 1.2em;
  }
  .moves [aria-current='step'] {
    border-color: var(--accent);
    background: var(--tint);
  }
  .turn {
    grid-column: 1 / -1;
  }
  .drawn-move {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    line-height: 1;
  }
  .drawn-move .card-chip {
    flex: none;
    font-size: 1.15em;
  }
  .drawn-move .icon {
    width: 1em;
  }
  /* A run shows the edge of the cards that go with it. */
  [data-run] > :first-child {
    box-shadow:
      0 3px 0 -1px var(--paper),
      0 3px var(--line),
      0 6px 0 -1px var(--paper),
      0 6px var(--line);
  }
  .move-note {
    position: absolute;
    top: 0;
    right: 2px;
    padding: 0 4px;
    border-radius: 8px;
    background: #b3122a;
    color: #fff;
    font-size: 0.8em;
  }
  .move-options {
    display: flex;
    justify-content: space-between;
    font-size: 0.87em;
    line-height: 1.1;
  }
  .move-options .toggle {
    gap: 6px;
    padding: 0 6px;
  }
  .print-only {
    display: none;
  }
  @container stage (min-width: 700px) or ((min-width: 520px) and (max-height: 470px)) {
    .playback {
      grid-template: 'table transport' auto 'table list' minmax(0, 1fr) / minmax(0, 1fr) 310px;
    }
  }
  @media print {
    /* Every box around the list gives up its height, so that the list can run over pages. */
    .box:has(.playback),
    .box :has(.moves) {
      display: block !important;
      position: static !important;
      height: auto !important;
      max-height: none !important;
      overflow: visible !important;
      container: none !important;
      border: 0;
      box-shadow: none;
      background: #fff !important;
      color: #000 !important;
      color-scheme: light !important;
      --paper: #fff;
      --surface: #fff;
      --ink: #000;
    }
    .no-print,
    .frame:has(.playback) > .sizer {
      display: none !important;
    }
    .print-only {
      display: block;
    }
    .printed-board {
      display: flex;
      flex-wrap: wrap;
      gap: 12px 32px;
      margin: 12px 8px;
      font-size: 19px;
    }
    .printed-board div {
      display: flex;
      gap: 6px;
    }
    .printed-board > :last-child {
      width: 100%;
    }
    .printed-board p {
      display: grid;
      align-content: start;
      width: 2.4em;
    }
    .printed-board p:empty {
      height: 1.2em;
      border: 1px dashed;
    }
    .moves {
      display: block;
      columns: 12em;
      overflow: visible;
    }
    .moves .button {
      min-height: 26px;
      border: 0;
      background: none;
    }
  }
`;
