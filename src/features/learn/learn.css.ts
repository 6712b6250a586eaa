import { css } from 'lit';

export const learnStyles = css`
  freecell-learn {
    display: block;
    font-size: 1.07em;
  }
  /* The card to move only glows, so that a newcomer sees it change when it is picked up. */
  freecell-learn .hinted:not(.picked) {
    outline-width: 1px;
    background: var(--paper);
  }
  freecell-learn .picked {
    translate: 0 -4px;
    box-shadow: 0 5px 10px #0006;
  }
  /* A few cards need little height, so the words come up to meet them, or both come down from the top. */
  @container stage (max-width: 519px) {
    freecell-learn freecell-practice {
      grid-template-rows: minmax(0, 1fr) min(47%, 19em);
    }
    freecell-learn .brief {
      max-height: none;
      gap: clamp(4px, 1.4cqh, 12px);
    }
  }
  @container stage (min-width: 700px) {
    freecell-learn {
      padding-top: max(0px, (100cqh - 54cqw) / 3);
    }
  }
`;
