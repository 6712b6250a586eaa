import type { Snapshot } from '../../game/state.js';
import { chime } from './audio.js';

export { wakeAudio } from './audio.js';

const WIN_NOTES = [0, 4, 7, 12, 16];

/** A move has one low note, and a rising one for each of the first cards that go home after it. */
export function playChange(previous: Snapshot, { flight, result }: Snapshot): void {
  if (!flight || flight === previous.flight) return;
  void chime(result ? WIN_NOTES : [-5, ...flight.slice(0, 4).map((_, turn) => 7 + turn * 2)]);
}
