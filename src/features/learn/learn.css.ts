import { css } from 'lit';

export const learnStyles = css`
  freecell-learn {
    display: block;
    font-size: 1.07em;
  }
  /* On a taller table the cells would lie in two rows, unlike those of the game. */
  freecell-learn freecell-table {
    width: 100%;
    max-height: 100%;
    aspect-ratio: 1.4;
  }
  /* The card to move only glows, so that a newcomer sees it change when it is picked up. */
  freecell-learn .hinted:not(.picked) {
    outline-width: 1px;
    background: var(--paper);
  }
  freecell-learn .picked {
    transform: translateY(-4px);
    box-shadow: 0 5px 10px #0006;
  }
  /* A few cards need little height, so on a phone the table shrinks and the text moves up to it. */
  @container stage (max-width: 519px) {
    freecell-learn freecell-practice {
      grid-template-rows: minmax(0, 1fr) min(47%, 19em);
    }
    freecell-learn .brief {
      max-height: none;
      gap: clamp(4px, 1.4cqh, 12px);
    }
  }
  /* The headings give their room to the cards, and the way back joins the other button. */
  @container stage (max-width: 519px) and (max-height: 400px) {
    .study-frame:has(freecell-learn) {
      grid-template-rows: minmax(0, 1fr);
    }
    .title:has(+ freecell-learn) {
      position: absolute;
      inset: auto 6px 6px;
      z-index: 1;
      width: 50%;
      padding: 5px 7px;
      color: var(--ink);
    }
    .title:has(+ freecell-learn) h2,
    freecell-learn .title {
      position: absolute;
      clip-path: inset(50%);
    }
    .title:has(+ freecell-learn) .button,
    freecell-learn .brief .button {
      flex: 0 1 auto;
      min-height: 32px;
      padding-block: 0;
      font-size: 13px;
    }
    freecell-learn .brief {
      min-height: 0;
      padding: 4px 6px;
      font-size: 0.8em;
      line-height: 1.2;
      gap: 2px;
    }
    freecell-learn .brief .actions {
      justify-content: end;
    }
  }
  @container stage (min-width: 700px) {
    freecell-learn {
      padding-top: max(0px, (100cqh - 54cqw) / 3);
    }
  }
`;
