import { consume, createContext } from '@lit/context';
import type { TemplateResult } from 'lit';
import type { Dispatch } from '../game/intent.js';
import type { ActionName, Snapshot } from '../game/state.js';
import type { GameWords } from './formats.js';
import { InnerElement } from './inner-element.js';
import { button, type ButtonOptions } from './widgets.js';

/** All that a piece of the game's screen is given: the state, the words for it, and the way to ask for a change. */
export interface Scene {
  readonly words: GameWords;
  readonly snapshot: Snapshot;
  readonly dispatch: Dispatch;
}

export const sceneContext = createContext<Scene>(Symbol());

/** The button for an intent, labelled by the phrase of the same name. */
export const actionButton = (
  { words, dispatch }: Scene,
  action: ActionName,
  options?: ButtonOptions,
): TemplateResult => button(words.say(action), () => dispatch(action), options);

/** An inner element that shows the game's state and acts on it. */
export class GamePart extends InnerElement {
  @consume({ context: sceneContext, subscribe: true }) protected scene!: Scene;

  /** A removed part still receives the scene that removed it, which may lack what the part shows. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected get snapshot(): Snapshot {
    return this.scene.snapshot;
  }

  protected get dispatch(): Dispatch {
    return this.scene.dispatch;
  }
}
