import { css } from 'lit';

export const toolbarStyles = css`
  freecell-toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 2cqw;
    padding: 0 4px 6px;
  }
  .tools {
    flex: auto;
    display: flex;
    flex-wrap: wrap;
    border-radius: 14px;
  }
  .play-tools {
    background: var(--tint);
  }
  .tool {
    flex: auto;
    flex-direction: column;
    min-width: min(44px, 11cqw);
    min-height: 50px;
    padding: 2px 1px;
    border-radius: 14px;
    font-size: clamp(0.68em, 3.2cqw, 0.8em);
    font-weight: 400;
  }
  .vacant {
    visibility: hidden;
  }
  @container stage (min-width: 52em) {
    freecell-toolbar {
      align-content: center;
      justify-content: end;
      padding: 6px 14px;
    }
    .tools {
      flex: 0 1 auto;
    }
    .tool {
      min-width: min(64px, 6cqw);
      padding: 2px 4px;
    }
  }
  @container stage (min-width: 520px) and (max-height: 470px) {
    freecell-toolbar {
      gap: 0;
      padding: 0 4px 4px;
    }
    .tools {
      flex: 100%;
    }
    .tool {
      min-width: 0;
      min-height: clamp(36px, 14cqh, 44px);
      padding: 0;
    }
    /* Only screen readers get the labels here. */
    .tool span {
      position: absolute;
      contain: strict;
    }
  }
`;
