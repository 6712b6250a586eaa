import { css } from 'lit';

export const puzzleStyles = css`
  .goal {
    margin-inline: 6px clamp(6px, 3cqw, 20px);
    font-size: 1.2em;
    white-space: nowrap;
  }
  .goal + .figures {
    margin-inline-end: 6px;
  }
  /* The foundations begin half full, and would pass for a row of cascades without a rim. They may be half a gap apart. */
  :is(.game:has(.goal), [data-few-cards]) [data-pile^='foundation'] .placeholder {
    outline: clamp(0px, var(--gap) / 4 - 0.5px, 5px) solid #2a120047;
    box-shadow: 0 5px #2a120047;
  }
  .puzzle-lengths {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 4px;
    margin: 6px 0 14px;
  }
  #puzzle-length {
    margin-top: 14px;
  }
  .puzzle-lengths .button {
    width: auto;
    min-width: 0;
    border-color: var(--line);
  }
  /* The answer's heading and controls take just the room of the game's, so that no card changes its place. */
  @container stage (max-width: 519px) {
    .study-frame:has([data-few-cards]) > .title {
      padding-block: 4px;
    }
    .playback[data-few-cards] {
      grid-template-rows: minmax(0, 1fr) auto minmax(calc(var(--message, 3.2em) + 8px), auto);
    }
    [data-few-cards] .transport input {
      display: none;
    }
    [data-few-cards] .move-panel {
      margin-bottom: 4px;
      padding: 2px;
    }
    [data-few-cards] .moves {
      contain: size;
      min-height: 44px;
    }
  }
  /* A failed try is routine, so its message and buttons have their room kept, and the cards hold still. */
  @container stage (max-width: 400px) and (min-height: 540px) {
    .game:has(.goal) freecell-messages {
      min-height: 4.6em;
    }
    [data-few-cards] {
      --message: 4.6em;
    }
  }
  /* A phone on its side: the date above, then the goal and the count. */
  @container stage (min-width: 520px) and (max-height: 470px) {
    .deal:has(+ .goal) {
      flex: 100%;
      align-items: center;
    }
    .goal {
      flex: auto;
      margin: 0;
      font-size: 1.1em;
      text-align: center;
    }
    .goal + .figures {
      flex: auto;
    }
  }
`;
