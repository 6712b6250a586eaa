import { css } from 'lit';

export const newGameStyles = css`
  freecell-new-game-form summary {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding: 4px 10px;
    border-radius: 12px;
    cursor: pointer;
  }
  freecell-new-game-form summary::-webkit-details-marker {
    display: none;
  }
  freecell-new-game-form summary b {
    flex: auto;
  }
  freecell-new-game-form [open] > summary .icon {
    rotate: 180deg;
  }
  freecell-new-game-form details > div {
    margin-top: -8px;
    padding: 0 10px 10px;
  }
  /* The Deal button stays in sight however far the choices above push it down. */
  .choices.deal-now {
    position: sticky;
    bottom: -16px;
    margin: 0;
    padding-block: 4px 8px;
    background: var(--surface);
  }
  .deal-now .button {
    padding-inline: 8px;
  }
  .panel #deal-problem:not(:empty) {
    margin: 8px 0 0;
    padding-inline-start: 8px;
    border-inline-start: 3px solid #dd4b43;
  }
  @media (max-height: 330px) {
    .deal-now ~ .choices {
      margin: 0;
    }
  }
`;
