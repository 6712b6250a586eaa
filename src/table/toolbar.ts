import { html } from 'lit';
import { isOffered, isPermitted, isPossible } from '../game/gate.js';
import { actionsIn, type NamedAction } from '../game/features.js';
import { type ActionName, isDealing } from '../game/state.js';
import { actionButton, GamePart } from '../ui/game-part.js';
import { ICONS } from '../ui/icons.js';
import { directionOf } from './frame/language.js';
import { repeatWhileHeld } from './input/hold.js';

type Tool = Pick<NamedAction, 'name' | 'icon'>;

const tools = (...names: (ActionName & keyof typeof ICONS)[]): Tool[] =>
  names.map((name) => ({ name, icon: ICONS[name] }));

/** Buttons that end a game are kept apart from those used during play, which lie under the thumb. */
const GAME_TOOLS = [
  { name: 'menu' as ActionName, icon: ICONS.menu },
  ...tools('newGame', 'restart', 'daily'),
];
const PLAY_TOOLS = tools('undo', 'redo');
const CLASSES: Partial<Record<string, string>> = {
  menu: 'more',
  undo: 'repeats undo',
  redo: 'repeats',
  newGame: 'new-game',
};

export class Toolbar extends GamePart {
  constructor() {
    super();
    repeatWhileHeld(this, (button) => this.dispatch(button.matches('.undo') ? 'undo' : 'redo'));
  }

  protected override render(): unknown {
    // The player's hand decides the side of each group, whichever way the language runs. Tab follows the screen.
    const playsFirst = this.snapshot.settings.leftHanded === (directionOf(this.words.lang) === 'ltr');
    const playTools = this.#group('play-tools', [...PLAY_TOOLS, ...actionsIn('toolbar')]);
    return [playsFirst ? playTools : '', this.#group('', GAME_TOOLS), playsFirst ? '' : playTools];
  }

  #group(look: string, group: readonly Tool[]): unknown {
    const { scene, snapshot } = this;
    // While the first deal is on its way, nobody knows whether it is today's.
    const isShown = ({ name }: Tool): boolean =>
      isOffered(snapshot, name) && (name !== 'daily' || !!snapshot.game || !isDealing(snapshot));
    if (!group.some(isShown)) return '';
    return html`<div class="tools ${look}">
      ${group.map((tool) =>
        isShown(tool)
          ? actionButton(scene, tool.name, {
              look: `tool ${CLASSES[tool.name] ?? ''}`,
              icon: tool.icon,
              disabled: !isPossible(snapshot, tool.name),
            })
          : this.#keepPlace(tool),
      )}
    </div>`;
  }

  /** Daily comes and goes, and must not move the other buttons. */
  #keepPlace({ name }: Tool): unknown {
    return name === 'daily' && isPermitted(this.snapshot, name)
      ? html`<span class="button tool vacant" aria-hidden="true"
          ><span .textContent=${this.words.say(name)}></span
        ></span>`
      : '';
  }
}
