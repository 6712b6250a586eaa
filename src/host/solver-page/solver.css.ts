import { css } from 'lit';

export const solverStyles = css`
  .solver,
  .own-game {
    display: grid;
    grid-template: 'form' auto 'table' minmax(14em, 1fr) 'deck' auto / minmax(0, 1fr);
    height: 100%;
    overflow: auto;
  }
  .solver > :not(.form),
  freecell-board-editor > freecell-table {
    grid-area: table;
  }
  .solver {
    outline: 0;
  }
  .own-game > .button {
    justify-self: start;
    margin: 6px;
  }
  .form {
    grid-area: form;
    display: flex;
    flex-direction: column;
    gap: 6px 20px;
    padding: 4px 8px;
  }
  /* Cards that are being checked are solved only by saying that they match. */
  .editing[data-proposed] .board-entry,
  .editing[data-proposed]:not(:has(.deck-keys)) .solver-options,
  .editing:not([data-proposed]) .rules-name,
  .by-hand,
  .more-ways,
  .to-ways {
    display: none;
  }
  .solver-options,
  .verdict,
  .verdict-actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    font-size: 0.93em;
  }
  .solver-options > select.button {
    flex: 1 1 5em;
    min-width: 0;
    max-width: max-content;
  }
  .solver-options summary {
    padding: 13px 6px;
    cursor: pointer;
  }
  .solver-options [open] {
    width: 100%;
  }
  .verdict:focus-visible {
    outline-offset: 2px;
  }
  .verdict > :first-child {
    flex: 1 1 7em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .editing .verdict > :first-child {
    flex-basis: 100%;
  }
  .editing[data-proposed] [data-says='askReading'] > :first-child {
    flex-basis: 7em;
  }
  #verdict {
    font-weight: 600;
  }
  .verdict .button {
    padding: 0 10px;
  }
  .verdict [aria-pressed='true'] {
    border-color: var(--accent);
  }
  /* Beside a solution the verdict keeps its height, so that no news moves the table. */
  .solver:not(.editing) .verdict:not([data-says='badMove']) {
    flex-wrap: nowrap;
    height: 3.2em;
  }
  .solver:not(.editing) .verdict > :first-child {
    max-height: 100%;
    overflow: auto;
    line-height: 1.05;
  }
  .solver:not(.editing) .verdict[data-says='badMove'] > :first-child {
    flex-basis: 100%;
    height: 3.2em;
  }
  .solver:not(.editing) .verdict-actions {
    flex-wrap: nowrap;
  }
  .solver:not(.editing) .verdict .button {
    line-height: 1.05;
  }
  /* Here the table comes first, and the findings grow below it. */
  @container stage (max-width: 699px) or (max-height: 519px) {
    .solver freecell-review-view {
      display: grid;
      grid-template: 100% auto / minmax(0, 1fr);
    }
    .solver .findings {
      order: 1;
    }
    .solver .line > .title {
      height: 44px;
      line-height: 1.05;
    }
    .solver .to-findings .icon {
      scale: 1 -1;
    }
  }
  @container stage (max-width: 519px) {
    .opening > freecell-board-editor,
    .opening .verdict,
    .opening:not([data-options]) .solver-options,
    .editing [data-says='solverPrompt'],
    .editor-buttons:has(.to-ways) > :nth-last-child(2) {
      display: none;
    }
    .by-hand,
    .more-ways,
    .to-ways {
      display: inline-flex;
    }
    .opening .form {
      gap: 18px;
      padding: max(12px, 9cqh) 16px 12px;
    }
    .opening .way {
      gap: 10px;
      min-height: 64px;
      border-color: var(--line);
      font-size: 1.1em;
    }
    .solver.editing[data-proposed] {
      grid-template-rows: minmax(min-content, 1fr) minmax(min(7em, 16cqh), 1fr) auto;
    }
    /* Cards are being copied from the picture, so it needs more of the height than the table and the keys do. */
    .solver.editing[data-proposed]:has(.deck-keys) {
      grid-template-rows: minmax(min-content, 3fr) minmax(min(7em, 16cqh), 2fr) auto;
    }
    .editing[data-proposed]:has(.deck-keys) .editor-tools :is(.deck-keys, .editor-buttons) button {
      height: 36px;
      min-height: 0;
    }
    .editing[data-proposed] [data-says='cardsLeft'] {
      display: none;
    }
  }
  /* The form, the table and the keys share one screen of a phone. */
  @container stage (max-width: 519px) and (max-height: 720px) {
    .editing:not([data-made-by='text']):has(.deck-keys) {
      grid-template-rows: auto minmax(min(7em, 16cqh), 1fr) auto;
    }
    .solver:not(.opening) .form {
      row-gap: 2px;
    }
    /* The note that a cascade is full goes to the top, since at the table's edge it would hide that cascade. */
    .editing .passed-on {
      inset: calc(100% - 100cqh + 2px) 4px auto;
    }
  }
  /* A phone, upright or on its side, gives its height to the keys. */
  @container stage ((max-width: 519px) and (max-height: 720px)) or (max-height: 470px) {
    /* The text field lies under the note that a cascade is full, where it must not take the focus. */
    .editing:has(.passed-on) .board-entry {
      visibility: hidden;
    }
    /* The rules come back once the table is full, or cleared. */
    [data-proposed] .solver-options,
    [data-made-by='cards']:has(.deck-keys) .solver-options:not(:has([open])) {
      display: none;
    }
    .solver:not([data-made-by='text']) [data-says='cardsLeft'],
    .solver:not(.opening) .board-entry label {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container stage (min-width: 700px) or ((min-width: 520px) and (max-height: 470px)) {
    .solver:not(.editing) .form {
      display: grid;
      grid-template-columns: min(404px, 50cqw - 16px) minmax(0, 1fr);
      align-items: end;
    }
    .editing {
      grid-template: 'form table' minmax(14em, 1fr) 'form deck' auto / min(420px, 50%) minmax(0, 1fr);
    }
    .editing[data-proposed] {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }
  }
  @container stage (min-width: 700px) and (min-height: 471px) {
    .solver.editing .board-text {
      --leading: 1.25;
      max-height: 60cqh;
    }
  }
  @container stage (min-width: 520px) and (max-height: 470px) {
    .editing {
      grid-template: 'form table' auto 'deck table' 1fr / min(420px, 50%) minmax(0, 1fr);
    }
    .editing[data-proposed] {
      grid-template: 'form table' 1fr 'deck table' auto / 50% 50%;
    }
    freecell-board-editor > freecell-table {
      position: sticky;
      top: 0;
      height: 100cqh;
    }
    .editing .passed-on {
      font-size: 0.78em;
    }
    .passed-on .button {
      max-width: 45%;
      padding: 0 4px;
    }
    .board-entry label {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media print {
    .solver:has(.playback) .board-entry {
      display: none;
    }
  }
`;
