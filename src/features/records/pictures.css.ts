import { css } from 'lit';

export const pictureStyles = css`
  .chart {
    margin: 0;
    text-align: start;
  }
  .chart figcaption {
    margin-bottom: 6px;
    font-weight: 600;
  }
  .chart i,
  .chart .won::before {
    forced-color-adjust: none;
    background: var(--accent);
  }

  .chart :is(ul, ol) {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .bands li {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 0.87em;
    line-height: 1.45;
  }
  .bands span {
    flex: 0 0 7.5em;
    text-align: end;
  }
  .bands i {
    /* Leaves room for the name before the longest bar, and the count after it. */
    width: calc(2px + var(--share) * (100% - 11.5em));
    height: 1.1em;
    border-radius: 3px;
  }
  .bands :not(.latest-win) > i,
  .latest-games li:not(:last-child) i {
    opacity: 0.65;
  }

  .chart .note {
    white-space: pre-line;
  }

  .latest-games {
    display: flex;
    gap: 6px;
  }
  .latest-games > div {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding-bottom: 6px;
    font-size: 0.8em;
    line-height: 1;
    text-align: end;
  }
  .latest-games ol {
    display: grid;
    flex: 1;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 2em);
    gap: 2px;
  }
  .latest-games div + ol {
    height: 72px;
    /* The line of par, which the bars stand on. */
    background: linear-gradient(var(--line) 0 0) no-repeat 0 calc(100% - 13px) / 100% 1px;
  }
  .latest-games li {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 6px;
  }
  .latest-games i {
    width: 100%;
    height: calc(var(--share) * 58px);
    border-radius: 2px 2px 0 0;
  }
  /* A disc for a win and a hollow square for the rest, as in My games. */
  .latest-games li::before,
  .latest-key span::before {
    content: '';
    flex: none;
    box-sizing: border-box;
    width: 8px;
    max-width: 100%;
    height: 8px;
    border: 1px solid;
  }
  .chart :is(li, span).won::before {
    border: 0;
    border-radius: 50%;
  }
  .latest-key,
  .latest-key span {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 12px;
  }
  .latest-key span {
    gap: 4px;
  }
`;
