import { css } from 'lit';

export const screenshotStyles = css`
  freecell-screenshot {
    display: contents;
  }
  .choose-picture {
    display: grid;
    gap: 4px;
    text-align: center;
  }
  .picture {
    flex: 1 1 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    min-height: 88px;
  }
  .picture > :last-child {
    display: flex;
    flex-flow: column wrap;
  }
  .picture-box {
    align-self: start;
    max-height: 100%;
    overflow: auto;
    overscroll-behavior: contain;
    border: 2px solid;
    border-radius: 10px;
    cursor: zoom-in;
  }
  .picture-box > div {
    position: relative;
    width: calc(100% * var(--zoom));
  }
  .picture canvas {
    display: block;
    width: 100%;
  }
  /* Doubtful cards are outlined as in the editor. The white line shows on a dark screenshot. */
  .picture i {
    position: absolute;
    border-radius: 3px;
    outline: 3px dashed #d6009b;
    box-shadow: 0 0 0 3px #fff;
  }
  .enlarged {
    position: absolute;
    inset: 0;
    z-index: 300;
    grid-template-columns: 100%;
    background: var(--surface);
    color: var(--ink);
  }
  .enlarged .picture-box {
    cursor: zoom-out;
  }
  .enlarged .picture-box > div {
    width: calc(max(100%, 640px) * var(--zoom));
  }
  .enlarged > :last-child {
    position: absolute;
    inset: auto 20px 20px auto;
    border-radius: 12px;
    background: inherit;
  }
  .picture-news {
    font-weight: 600;
  }
  .picture-news:empty {
    position: absolute;
  }
  .enlarged .button + .button,
  .solver:not(.editing) :is(.choose-picture, .picture, .picture-news:empty),
  .solver:not(.editing) .picture + .picture-news,
  [data-made-by='cards'] :is([data-says='noTableInPicture'], [data-says='pictureNotRead']) {
    display: none;
  }
  @container stage (max-width: 519px) or (max-height: 470px) {
    .solver:not(.opening) .choose-picture {
      display: none;
    }
  }
`;
