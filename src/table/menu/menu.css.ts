import { css } from 'lit';

export const menuStyles = css`
  .last-row {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
  }
  .last-row .row {
    flex: auto;
    width: auto;
  }
  dialog:has(.menu) {
    width: 22em;
    padding-bottom: 8px;
  }
  /* On a phone the menu comes up under the thumb, and on its side in columns. */
  @media (max-width: 480px) {
    dialog:has(.menu) {
      width: 28em;
      margin-bottom: 6px;
    }
  }
  @media (max-height: 470px) {
    dialog:has(.menu) {
      width: 32em;
    }
    .menu {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
      align-items: start;
      column-gap: 8px;
    }
    .menu .group:nth-of-type(2) {
      grid-row: span 2;
    }
  }
`;
