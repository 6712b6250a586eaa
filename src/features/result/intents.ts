import { isFinished } from '../../engine/game.js';
import type { Rules } from '../../game/features.js';
import { Field } from '../../game/field.js';
import { showPanel } from '../../game/panels.js';
import { notice } from '../../game/state.js';
import { tell } from '../../game/table.js';
import { type State, type Tools, withEffects, type World } from '../../game/transition.js';
import { shareText } from '../../ui/share-sheet.js';

/** Shared text that the browser would neither share nor copy, to be shown in a dialog. */
export const unsharedText = new Field('panel', '');

async function share({ page, apply }: Tools, offered: string): Promise<void> {
  const detail = { text: offered };
  // The event is queued until the state is whole. That is still within the gesture that a share sheet needs.
  const isWanted = await new Promise((resolve) =>
    page.events.send(() => resolve(page.fire('share', detail, true))),
  );
  const unshared = isWanted ? await shareText(String(detail.text)) : undefined;
  if (!unshared) return;
  apply((state) =>
    unshared.isCopied
      ? tell(state, notice({ key: 'copied' }))
      : unsharedText.set(showPanel(state, 'copyThis'), unshared.text),
  );
}

export const intents = {
  /** Shows the win on the table, or else the best win of its daily. */
  result(state: State): State {
    const isWon = state.game && isFinished(state.game);
    return { ...showPanel(state), study: undefined, chosenResult: isWon ? undefined : state.best?.restore() };
  },

  share: (state: State, _: World, { text }: { text: string }): State =>
    withEffects(state, (tools) => share(tools, text)),
};

export const rules: Rules = { share: { needs: ['share'], possible: ({ result }) => result } };

declare module '../../game/intent.js' {
  interface Intents {
    result: typeof intents;
  }
}
