import { css } from 'lit';

export const practiceStyles = css`
  freecell-practice {
    display: grid;
    grid-template: 'table' minmax(0, 1fr) 'brief' auto / minmax(0, 1fr);
    height: 100%;
  }
  freecell-practice > freecell-table {
    grid-area: table;
  }
  /* The brief keeps room for its longest text, so that the cards hold still. */
  .brief {
    grid-area: brief;
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: min(13.2em, 36cqh);
    max-height: 50cqh;
    margin: 0 6px 6px;
    padding: 10px 14px;
    overflow: auto;
    overflow-wrap: anywhere;
    line-height: 1.3;
  }
  .brief .task {
    display: flex;
    gap: 6px;
    font-weight: 700;
  }
  .brief[data-solved] .task {
    color: var(--accent);
  }
  .brief .task .icon {
    stroke-width: 3;
  }
  .brief .remark {
    flex: auto;
    font-size: 0.93em;
  }
  .brief .actions {
    position: sticky;
    bottom: 0;
    background: var(--surface);
    box-shadow: 0 12px var(--surface);
  }
  .brief .button {
    flex: auto;
    padding-inline: 8px;
  }
  .progress-dots {
    display: flex;
    gap: 5px;
    forced-color-adjust: none;
  }
  .progress-dots i {
    width: 10px;
    height: 10px;
    border: 1px solid var(--accent);
    border-radius: 50%;
  }
  .progress-dots [data-reached] {
    background: var(--accent);
  }
  @container stage (min-width: 700px) or ((min-width: 520px) and (max-height: 470px)) {
    freecell-practice {
      grid-template: 'table brief' minmax(0, 1fr) / minmax(0, 1fr) clamp(16em, 32cqw, 21em);
    }
    .brief {
      align-self: start;
      min-height: min(19em, 100% - 6px);
      max-height: calc(100% - 6px);
      gap: clamp(4px, 1.6cqh, 12px);
    }
  }
  @container stage (max-height: 560px) {
    .brief {
      padding: 8px 10px;
      font-size: 0.9em;
    }
  }
`;
