import { css } from 'lit';

export const studyStyles = css`
  freecell-study,
  .solver {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  freecell-study > .title,
  .form {
    padding: 7px clamp(8px, 1.5cqw, 16px);
  }
  .form {
    display: grid;
    align-items: end;
    gap: 4px 20px;
  }
  .form textarea {
    max-height: 36cqh;
    font-family: ui-monospace, monospace;
  }
  #verdict {
    min-height: 20px;
    max-height: 18cqh;
    overflow: auto;
    overflow-wrap: anywhere;
    font-weight: 600;
  }
  .playback {
    display: grid;
    grid-template: 'table' minmax(0, 1fr) 'transport' auto 'aside' 23% / minmax(0, 1fr);
    height: 100%;
  }
  .playback freecell-table {
    grid-area: table;
  }
  .transport {
    grid-area: transport;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 2px 8px;
  }
  .transport .round:not(.primary) {
    width: 34px;
  }
  .speed {
    padding: 0 2px;
    font-size: 12px;
  }
  .transport input {
    width: 100%;
    height: 28px;
    accent-color: var(--accent);
  }
  .aside {
    grid-area: aside;
    display: flex;
    flex-direction: column;
    margin: 0 6px 6px;
    padding: 4px;
    overflow: auto;
    font-size: 14px;
  }
  .aside > :not(.moves) {
    flex: none;
  }
  .aside p:not(:empty) {
    margin: 4px 10px;
  }
  .moves {
    position: relative;
    flex: 1 0 90px;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
  }
  .aside .row {
    min-height: 30px;
  }
  .moves b {
    flex: none;
    width: 24px;
  }
  .aside small {
    display: block;
  }
  /* The last moves send most of the deck home. */
  .moves [aria-current='false'] small {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .aside :is([aria-current='step'], [aria-pressed='true']) {
    border-color: var(--accent);
    background: var(--tint);
  }
  @container stage (min-width: 700px) or ((min-width: 520px) and (max-height: 470px)) {
    .form {
      grid-template-columns: minmax(0, 440px) minmax(200px, 1fr);
    }
    .form .toggle {
      order: 1;
    }
    #verdict {
      margin-bottom: 9px;
    }
    .playback {
      grid-template: 'table transport' auto 'table aside' minmax(0, 1fr) / minmax(0, 1fr) 300px;
    }
  }
`;
