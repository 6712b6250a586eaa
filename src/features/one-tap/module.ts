import { Field } from '../../game/field.js';
import { saveSettings } from '../../game/panels.js';
import type { Snapshot } from '../../game/state.js';
import type { Jobs, State, World } from '../../game/transition.js';
import { aside } from '../../table/messages.js';
import type { Scene } from '../../ui/game-part.js';
import { ICONS } from '../../ui/icons.js';
import { button } from '../../ui/widgets.js';
import { isOfferDue } from './offer.js';

export { phrases } from './phrases.js';

/** An offer that gets no answer goes after this many moves. */
const MOVES_ON_SHOW = 8;

/** The count of positions at which the offer goes. */
const offerEnds = new Field('visit', 0);

const makeOffer = (state: State): State =>
  saveSettings(offerEnds.set(state, state.counts.positions + MOVES_ON_SHOW), { oneTapOffered: true });

export const jobs = (snapshot: Snapshot): Jobs => [
  isOfferDue(snapshot) && { key: 'offer one tap', run: ({ apply }) => apply(makeOffer) },
];

export const intents = {
  answerOneTap(state: State, _: World, { isWanted }: { isWanted: boolean }): State {
    const answered = offerEnds.set(state, 0);
    return isWanted ? saveSettings(answered, { oneTap: true }) : answered;
  },
};

export const additions = {
  aside({ words, snapshot, dispatch }: Scene): unknown {
    if (snapshot.counts.positions >= offerEnds.get(snapshot) || snapshot.settings.oneTap) return '';
    const answer = (isWanted: boolean) => () => dispatch({ type: 'answerOneTap', isWanted });
    return aside(words.say('oneTapOffer'), [
      button(words.say('oneTapAccept'), answer(true)),
      button(words.say('learnDecline'), answer(false), { look: 'round', icon: ICONS.close }),
    ]);
  },
};

declare module '../../game/intent.js' {
  interface Intents {
    oneTap: typeof intents;
  }
}
