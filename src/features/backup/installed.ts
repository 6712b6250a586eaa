import type { Snapshot } from '../../game/state.js';

/** A Home Screen app has storage of its own, which starts empty even if the player has a streak in the browser. */
export const mayBeMovingIn = ({ game, stats, settings }: Snapshot): boolean =>
  !!game &&
  !stats.played &&
  !settings.knowsHowToMove &&
  !!globalThis.matchMedia?.('(display-mode: standalone)').matches;
