import { css } from 'lit';

export const backupStyles = css`
  .panel p.not-kept:not(:empty) {
    margin-top: 0;
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--tint);
    text-align: start;
  }
  freecell-backup-files hr {
    border: 0;
    border-top: 1px solid var(--line);
    color: inherit;
    opacity: 0.4;
  }
  freecell-backup-files textarea {
    height: 6em;
    margin-top: 12px;
  }
`;
