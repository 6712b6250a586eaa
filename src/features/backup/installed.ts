import type { Snapshot } from '../../game/state.js';

/** A Home Screen app has storage of its own, which starts empty even if the player has a streak in the browser. */
export const mayBeMovingIn = ({ game, records, settings }: Snapshot): boolean =>
  !!game &&
  !records.played &&
  !settings.knowsHowToMove &&
  !!globalThis.matchMedia?.('(display-mode: standalone)').matches;
