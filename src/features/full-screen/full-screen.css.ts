import { css } from 'lit';

export const fullScreenStyles = css`
  /* Marked important, to outrank whatever the page has set on this part. */
  .frame[popover] {
    position: fixed !important;
    inset: 0 !important;
    border-radius: 0 !important;
    /* A swipe must not scroll the page behind. */
    touch-action: pinch-zoom;
  }
  .frame:is([popover], :fullscreen) .stage {
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  .round.leaveFullScreen {
    margin: 2px;
    width: 40px;
    min-height: 40px;
    background: var(--accent);
    color: var(--surface);
  }
`;
