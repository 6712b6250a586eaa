import { html, type TemplateResult } from 'lit';
import { GamePart } from '../../ui/game-part.js';
import { chime, wakeAudio } from './audio.js';
import { onUserActivation } from './user-activation.js';
import type { Snapshot } from '../../game/state.js';
import type { Jobs } from '../../game/transition.js';

const WIN_NOTES = [0, 4, 7, 12, 16];

/** A move has one low note, and a rising one for each of the first cards that go home after it. */
export const jobs = ({ flight, result, settings, counts }: Snapshot): Jobs => [
  flight && {
    key: `sound ${counts.positions}`,
    run: () =>
      settings.sound &&
      chime(result ? WIN_NOTES : [-5, ...flight.slice(0, 4).map((_, turn) => 7 + turn * 2)]),
  },
];

/** Draws nothing. It starts the audio within a gesture of the player's, which is when a browser allows that. */
class Sound extends GamePart {
  #listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    onUserActivation(this.getRootNode(), () => this.#wake(), signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  #wake(): void {
    if (this.snapshot.settings.sound) wakeAudio();
  }
}

export const elements = { 'freecell-sound': Sound };
export const additions = { screen: (): TemplateResult => html`<freecell-sound hidden></freecell-sound>` };
