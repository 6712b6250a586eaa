import { type Feature, lazyPart } from '../../game/features.js';
import { isOfferDue } from './offer.js';

/** Offers one-tap moves, once, to a player who taps twice for every move. */
export const oneTap: Feature = { isWanted: isOfferDue, module: lazyPart(() => import('./module.js')) };
