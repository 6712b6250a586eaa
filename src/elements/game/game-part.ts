import type { TemplateResult } from 'lit';
import type { Snapshot } from '../../game/snapshot.js';
import { controlsContext, snapshotContext } from '../shared/contexts.js';
import { InnerElement } from '../shared/inner-element.js';
import { button, type ButtonOptions } from '../shared/widgets.js';
import type { GameWords } from '../shared/formats.js';
import type { Action } from '../../game/house.js';
import type { Controls } from './controls.js';

/** What a piece of the game's screen is drawn from. */
export interface Scene {
  readonly words: GameWords;
  readonly snapshot: Snapshot;
  readonly controls: Controls;
}

export const actionButton = (
  { words, controls }: Scene,
  action: Action,
  options?: ButtonOptions,
): TemplateResult => button(words.say(action), () => controls.run(action), options);

/** An inner element that shows the game's state and acts on it. */
export class GamePart extends InnerElement {
  readonly #snapshot = this.consume(snapshotContext);
  readonly #controls = this.consume(controlsContext);

  protected get scene(): Scene {
    return { words: this.words, snapshot: this.#snapshot(), controls: this.#controls() };
  }
}
