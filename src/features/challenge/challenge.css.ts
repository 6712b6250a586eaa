import { css } from 'lit';

export const challengeStyles = css`
  .screen:has(> .challenge) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .challenge {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 4px 14px;
    background: var(--tint);
    font-size: 0.87em;
    font-weight: 600;
  }
  /* The bar fills with the player's cards home. The sender's are the upright mark. */
  .race {
    position: relative;
    flex: 1 1 2em;
    max-width: 14em;
    height: 6px;
    border: 1px solid;
    border-radius: 3px;
  }
  .race::before,
  .race::after {
    content: '';
    position: absolute;
    background: currentColor;
    forced-color-adjust: none;
  }
  .race::before {
    inset-block: 0;
    inset-inline-start: 0;
    width: var(--own);
  }
  .race::after {
    inset-block: -5px;
    inset-inline-start: calc(var(--theirs) - 2px);
    width: 4px;
    border-radius: 2px;
    background: var(--accent);
  }
  .challenge-verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    margin-block: min(10px, 1cqh);
  }
  .challenge-verdict > * {
    flex: 100%;
  }
  /* The two buttons share a row even if their words must wrap, since a small phone has no room for another. */
  .challenge-verdict .button {
    flex: 1 1 min-content;
    overflow-wrap: normal;
    line-height: 1.1;
    margin-top: 4px;
  }
  freecell-comparison {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  freecell-comparison section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  freecell-comparison p {
    padding: 2px 10px;
  }
  .compare-steps {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 2px 8px;
  }
  .compare-steps input {
    flex: 0 1 24em;
    min-width: 0;
    min-height: 44px;
    accent-color: var(--accent);
  }
  @container stage (min-aspect-ratio: 1) {
    freecell-comparison {
      grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    }
    freecell-comparison section + section {
      border-inline-start: 1px solid var(--line);
    }
  }
`;
