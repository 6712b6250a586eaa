import { css } from 'lit';

export const menuStyles = css`
  /* On a phone the menu comes up under the thumb, and on its side in columns. */
  @media (max-width: 480px) {
    dialog:has(.menu) {
      margin-bottom: 6px;
    }
  }
  @media (max-height: 470px) {
    dialog:has(.menu) {
      width: 48em;
    }
    .menu {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
      align-items: start;
      column-gap: 8px;
    }
  }
`;
