import { css } from 'lit';

export const screenStyles = css`
  .screen {
    height: 100%;
  }
  .game {
    display: grid;
    grid-template: 'score' auto 'table' minmax(0, 1fr) 'message' fit-content(35%) 'tools' auto / minmax(
        0,
        1fr
      );
    height: 100%;
  }
  /* These take their size from the game, so they appear with its cards, and nothing is seen to shift. */
  [data-first-deal] :is(freecell-scoreboard, freecell-toolbar, freecell-messages) {
    visibility: hidden;
  }
  [data-first-deal] :where(.message) {
    visibility: visible;
  }
  .game > freecell-table,
  .overlay {
    grid-area: table;
  }
  freecell-scoreboard {
    grid-area: score;
  }
  freecell-messages {
    grid-area: message;
  }
  freecell-toolbar {
    grid-area: tools;
  }
  .overlay {
    position: relative;
    z-index: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 8px;
    pointer-events: none;
  }
  /* Empty places would only clutter the card. */
  .overlay ~ * .placeholder {
    opacity: 0.3;
  }
  .panel.notice {
    position: relative;
    max-height: 100%;
    padding: 20px clamp(14px, 4cqw, 28px);
    border-radius: 20px;
    box-shadow: 0 12px 40px #0004;
    overflow: auto;
    overflow-wrap: anywhere;
    text-align: center;
    pointer-events: auto;
  }
  .notice h2 {
    font-size: 2em;
  }
  .notice h2 + .button {
    margin-top: 12px;
    padding-inline: 40px;
  }
  @container stage (min-width: 52em) {
    .game {
      grid-template:
        'score tools' auto 'table table' minmax(0, 1fr) 'message message' fit-content(35%) / minmax(0, auto)
        1fr;
    }
  }
  /* In a small box the overlay covers the scoreboard too, or the card would have no room for its button. */
  @container stage (max-width: 519px) and (max-height: 540px) {
    .overlay {
      grid-row: score / message;
    }
    freecell-scoreboard:has(~ .overlay, ~ * .overlay) {
      visibility: hidden;
    }
  }
  /* A phone on its side: the controls go beside the table, which keeps all the height. */
  @container stage (min-width: 520px) and (max-height: 470px) {
    .game {
      --side: max(9.8em, 18cqw);
      grid-template:
        'table score' auto 'table message' minmax(0, 1fr) 'table tools' auto / minmax(0, 1fr)
        var(--side);
    }
    /* Columns run the other way in a right-to-left language, and the player's hands do not. */
    [dir='ltr'] [data-left-handed] .game,
    [dir='rtl'] .screen:not([data-left-handed]) .game {
      grid-template-areas: 'score table' 'message table' 'tools table';
      grid-template-columns: var(--side) minmax(0, 1fr);
    }
  }
  /* The side has no room for a message with several buttons. It goes below the table, which gives way. */
  @container stage (min-width: 520px) and (max-height: 380px) {
    .game:has(.message .button + .button) {
      grid-template-rows: auto minmax(0, 1fr) auto auto;
    }
    freecell-messages:has(.message .button + .button) {
      grid-area: 4 / 1 / 5 / 3;
    }
  }
  /* Paper gets the cards, the name of the deal and the score, in black on white. */
  @media print {
    .frame:has(.game) {
      background: none;
      color: #000;
    }
    .game > :is(freecell-toolbar, freecell-messages),
    .screen .button:not(.deal),
    .screen dialog {
      display: none;
    }
    .game .deal {
      visibility: hidden;
    }
    .deal > * {
      visibility: visible;
    }
  }
`;
