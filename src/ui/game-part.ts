import { consume } from '@lit/context';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Snapshot } from '../game/snapshot.js';
import { controlsContext, snapshotContext } from './contexts.js';
import { InnerElement } from './inner-element.js';
import { button, type ButtonOptions } from './widgets.js';
import type { GameWords } from './formats.js';
import type { Action } from '../game/house.js';
import type { Controls } from '../table/controls.js';

/** What a piece of the game's screen is drawn from. */
export interface Scene {
  readonly words: GameWords;
  readonly snapshot: Snapshot;
  readonly controls: Controls;
  readonly hasHostTheme?: boolean;
}

export const actionButton = (
  { words, controls }: Scene,
  action: Action,
  options?: ButtonOptions,
): TemplateResult => button(words.say(action), () => controls.run(action), options);

/** An inner element that shows the game's state and acts on it. */
export class GamePart extends InnerElement {
  @consume({ context: snapshotContext, subscribe: true })
  @state({ hasChanged: () => true })
  protected snapshot!: Snapshot;
  @consume({ context: controlsContext }) protected controls!: Controls;

  protected get scene(): Scene {
    const { words, snapshot, controls } = this;
    return { words, snapshot, controls };
  }
}
