import { css } from 'lit';

export const studyStyles = css`
  freecell-study {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  freecell-study > .title {
    padding: 7px clamp(8px, 1.5cqw, 16px);
  }
`;
