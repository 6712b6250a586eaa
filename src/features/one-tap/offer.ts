import { has } from '../../game/config.js';
import type { Snapshot } from '../../game/state.js';

const MOVES_BEFORE_OFFER = 6;

/** Without Settings the player could not turn one tap off again. In a puzzle the obvious move is seldom the right one. */
export const isOfferDue = ({ twoTapMoves, settings, config, kind }: Snapshot): boolean =>
  twoTapMoves >= MOVES_BEFORE_OFFER && !settings.oneTapOffered && has(config, 'settings') && kind === 'game';
