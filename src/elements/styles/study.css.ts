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
  }
`;
