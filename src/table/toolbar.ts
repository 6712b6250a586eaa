import { html } from 'lit';
import { isOffered, isPossible } from '../game/gate.js';
import { isDealing } from '../game/state.js';
import { actionButton, GamePart } from '../ui/game-part.js';
import { ICONS } from '../ui/icons.js';

/** What ends a game is kept apart from what is pressed all through one, which lies under the thumb. */
const GAME_TOOLS = ['menu', 'newGame', 'restart', 'daily'] as const;
const PLAY_TOOLS = ['undo', 'redo', 'hint'] as const;
const CLASSES: Partial<Record<string, string>> = { undo: 'repeats', redo: 'repeats', newGame: 'new-game' };

export class Toolbar extends GamePart {
  protected override render(): unknown {
    const { leftHanded } = this.snapshot.settings;
    const playTools = this.#group('play-tools', PLAY_TOOLS);
    return [leftHanded ? playTools : '', this.#group('', GAME_TOOLS), leftHanded ? '' : playTools];
  }

  #group(look: string, tools: typeof GAME_TOOLS | typeof PLAY_TOOLS): unknown {
    const { scene, snapshot } = this;
    // While the first deal is on its way, nobody knows whether it is today's.
    const isShown = (tool: (typeof tools)[number]): boolean =>
      isOffered(snapshot, tool) && (tool !== 'daily' || !!snapshot.game || !isDealing(snapshot));
    if (!tools.some(isShown)) return '';
    return html`<div class="tools ${look}">
      ${tools.map((tool) =>
        isShown(tool)
          ? actionButton(scene, tool, {
              look: `tool ${CLASSES[tool] ?? ''}`,
              icon: ICONS[tool],
              disabled: !isPossible(snapshot, tool),
            })
          : '',
      )}
    </div>`;
  }
}
