import { Field } from '../../game/field.js';
import type { Snapshot } from '../../game/state.js';
import { takeIn } from '../../game/storage.js';
import { type Jobs, type State, type Tools, withEffects, type World } from '../../game/transition.js';
import { UNNAMED } from '../../storage/storage-key.js';
import { aside } from '../../table/messages.js';
import type { Scene } from '../../ui/game-part.js';
import { ICONS } from '../../ui/icons.js';
import { button } from '../../ui/widgets.js';
import { addGuestGames, hasGuestGames, settleGuestGames } from './guest-games.js';
import { joinSync, nameOf } from './shared.js';

export { phrases } from './phrases.js';

/** The key to which the guest's games are being offered. */
const offeredTo = new Field<string | undefined>('visit', undefined);

const isOffering = (snapshot: Snapshot): boolean =>
  !!snapshot.storageKey &&
  offeredTo.get(snapshot) === snapshot.storageKey &&
  !snapshot.settings.guestGamesSettled;

async function afterSuccess(tools: Tools): Promise<void> {
  const { ports, current, apply } = tools;
  const { storageKey } = current();
  const shouldOffer = await takeIn(
    tools,
    async (account) => !isOffering(current()) && hasGuestGames(account, () => ports.openLibrary(UNNAMED)),
  );
  if (shouldOffer && current().storageKey === storageKey)
    apply((state) => ({
      ...offeredTo.set(state, state.storageKey),
      announcement: [{ key: 'addGuestGames' }],
    }));
}

/** The storage key changes at once, and the configuration a moment later. In between there is no sync. */
export const jobs = ({ config: { account }, storageKey }: Snapshot): Jobs => [
  account &&
    account.key === storageKey && {
      key: nameOf(account),
      run(tools, signal) {
        const { page, ports, apply } = tools;
        signal.onabort = joinSync(account, ports, (problem) => {
          if (!problem) apply((state) => withEffects(state, () => afterSuccess(tools)));
          const detail = { error: problem ? page.say([problem]) : null };
          page.events.send(() => signal.aborted || page.fire('sync', detail));
        });
      },
    },
];

export const intents = {
  answerGuestGames: (state: State, _: World, { add }: { add: boolean }): State =>
    isOffering(state)
      ? withEffects(offeredTo.set(state, undefined), (tools) =>
          takeIn(tools, async (account) =>
            add ? addGuestGames(account, tools.ports.openLibrary(UNNAMED)) : settleGuestGames(account),
          ),
        )
      : state,
};

export const additions = {
  aside({ snapshot, words, dispatch }: Scene): unknown {
    const answer = (add: boolean) => () => dispatch({ type: 'answerGuestGames', add });
    return (
      isOffering(snapshot) &&
      aside(words.say('addGuestGames'), [
        button(words.say('addThem'), answer(true)),
        button(words.say('learnDecline'), answer(false), { look: 'round', icon: ICONS.close }),
      ])
    );
  },
};

declare module '../../game/intent.js' {
  interface Intents {
    sync: typeof intents;
  }
}
