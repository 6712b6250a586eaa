import { css } from 'lit';

export const screenStyles = css`
  .game {
    display: grid;
    grid-template: 'score' auto 'table' minmax(0, 1fr) 'message' 42px 'tools' auto / minmax(0, 1fr);
    height: 100%;
  }
  .game freecell-table,
  .overlay {
    grid-area: table;
  }
  freecell-scoreboard {
    grid-area: score;
    display: flex;
    align-items: center;
    height: 52px;
    padding: 0 2px;
    white-space: nowrap;
    line-height: 1.2;
  }
  .deal {
    flex-direction: column;
    align-items: start;
    min-width: 0;
    margin-right: auto;
    padding: 2px 6px;
  }
  .deal > * {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .deal b {
    font-size: 17px;
  }
  freecell-scoreboard .figures {
    flex-wrap: nowrap;
    gap: clamp(8px, 2.4cqw, 22px);
    margin: 0 6px;
  }
  freecell-toolbar {
    grid-area: tools;
    display: flex;
    flex-wrap: wrap;
    padding: 0 2px 4px;
  }
  .tool {
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 48px;
    padding: 2px 0;
    font-size: 11px;
    font-weight: 500;
  }
  /* Its row has a fixed height, so a long message grows over the table rather than moving it. */
  .messages {
    grid-area: message;
    z-index: 300;
    align-self: end;
    display: grid;
    justify-items: center;
    padding: 0 6px 2px;
    pointer-events: none;
  }
  .message {
    grid-area: 1 / 1;
    align-self: end;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 6px;
    min-height: 36px;
    padding: 3px 10px;
    font-size: 13px;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .message .button {
    min-height: 30px;
    padding: 2px 10px;
    pointer-events: auto;
  }
  /* Most answers come sooner than this, and then nothing flashes. */
  .thinking {
    animation: appear 0s 0.3s backwards;
  }
  .overlay {
    position: relative;
    z-index: 250;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, auto);
    place-items: center;
    padding: 8px;
    pointer-events: none;
  }
  .notice {
    position: relative;
    max-height: 100%;
    padding: 20px clamp(14px, 4cqw, 36px);
    overflow: auto;
    text-align: center;
    pointer-events: auto;
  }
  .notice h2 {
    margin-bottom: 12px;
    font-size: 28px;
  }
  /* Until it rises it has no size, so that a stray tap cannot press its buttons unseen. */
  freecell-celebration ~ .result {
    scale: 0;
  }
  freecell-celebration[hidden] ~ .result {
    scale: none;
    animation: rise var(--glide);
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  @keyframes rise {
    from {
      scale: 0.92;
      opacity: 0;
    }
  }
  @container stage (max-width: 400px) {
    .message:has(.button + .button) > span {
      flex: 100%;
    }
    .deal small {
      font-size: 11px;
      line-height: 1;
      white-space: normal;
      text-align: left;
    }
    .deal b,
    freecell-scoreboard .figures dd {
      font-size: 15px;
    }
  }
  @container stage (max-width: 355px) {
    .deal small {
      font-size: 10px;
    }
    /* A daily's scoreboard needs the room, and the menu has this too. */
    .figures:has(:nth-child(3)) ~ .help {
      display: none;
    }
  }
  @container stage (min-width: 780px) {
    .game {
      grid-template:
        'score tools' auto 'table table' minmax(0, 1fr) 'message message' 46px / minmax(0, auto)
        1fr;
    }
    freecell-scoreboard {
      height: 62px;
      padding-left: 10px;
    }
    .deal {
      margin-right: 12px;
    }
    freecell-toolbar {
      flex-wrap: nowrap;
      align-items: center;
      justify-content: end;
      padding: 0 10px;
    }
    .tool {
      flex: 0 1 auto;
      min-width: min(62px, 6.4cqw);
      padding: 2px 4px;
      font-size: 12px;
    }
    .message {
      margin-bottom: 4px;
      padding: 3px 14px;
      font-size: 15px;
    }
  }
  /* A phone on its side: the controls go beside the table, which keeps all the height. */
  @container stage (min-width: 520px) and (max-height: 470px) {
    .game {
      grid-template:
        'table score' auto 'table message' minmax(0, 1fr) 'table tools' auto / minmax(0, 1fr)
        190px;
    }
    freecell-scoreboard {
      flex-wrap: wrap;
      height: auto;
      padding: 4px 2px;
    }
    .deal {
      flex: 1 0 100%;
      margin: 0;
    }
    freecell-scoreboard .figures {
      flex: 1;
      justify-content: start;
      gap: 8px;
      margin-right: 0;
    }
    .figures:has(:nth-child(3)) ~ .help {
      display: none;
    }
    freecell-toolbar {
      flex-wrap: wrap;
      padding: 0 2px 4px;
    }
    .tool {
      flex: 1 0 25%;
      min-width: 0;
      padding: 0;
      font-size: 11px;
    }
    .message {
      padding: 5px 8px;
      font-size: 13px;
    }
  }
`;
