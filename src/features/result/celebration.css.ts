import { css } from 'lit';

export const celebrationStyles = css`
  freecell-win-effect {
    position: absolute;
    inset: 0;
    z-index: 250;
    container-type: size;
    pointer-events: auto;
    /* Animates nothing itself: the script reads the duration from here. */
    transition: none var(--glide);
  }
  .rosette > * {
    position: absolute;
    inset: 0;
    animation:
      wheel 2.3s calc(var(--wait) + 0.5s) cubic-bezier(0.5, 0, 0.7, 0.8) forwards,
      burst 0.5s calc(var(--wait) + 2.1s + var(--lag) / 2) ease-in forwards;
  }
  .ring-of-numbers {
    --card-width: 11cqmin;
    --reach: -40cqmin;
    --wheel: 50deg;
    --lag: 0s;
  }
  .ring-of-courts {
    --card-width: 13cqmin;
    --reach: -24cqmin;
    --wheel: -70deg;
    --lag: 0.2s;
  }
  .ring-of-aces {
    --card-width: 8.5cqmin;
    --reach: -9.5cqmin;
    --wheel: 135deg;
    --lag: 0.4s;
  }
  .petal {
    --card-height: calc(var(--card-width) * 1.4);
    position: absolute;
    inset: 0;
    width: var(--card-width);
    height: var(--card-height);
    margin: auto;
    border: 1px solid var(--edge);
    border-radius: 0.3em;
    background: var(--paper);
    box-shadow: 0 0 0.4em #0004;
    font-size: calc(var(--card-width) * 0.26);
    transform: translate(0) rotate(calc(var(--turn) * 1turn)) translateY(var(--reach));
    animation: gather 0.7s calc(var(--wait) + var(--lag) + var(--turn) * 0.5s) cubic-bezier(0.3, 0, 0.2, 1)
      backwards;
  }
  @keyframes gather {
    from {
      opacity: 0;
      transform: translate(calc(var(--x) * 100cqw - 50cqw), calc(var(--y) * 100cqh - 50cqh)) rotate(0)
        translateY(0);
    }
    5% {
      opacity: 1;
    }
  }
  @keyframes wheel {
    to {
      rotate: var(--wheel);
    }
  }
  @keyframes burst {
    to {
      opacity: 0;
      scale: 2.2;
    }
  }
`;
