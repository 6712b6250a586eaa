let audio: AudioContext | undefined;
let sleepTimer: number | undefined;
let latest: readonly number[];

const NOTE_GAP_S = 0.09;
const NOTE_LENGTH_S = 0.22;
const STALE_MS = 1000;

/** Plays soft notes in a row, given in semitones above middle C. */
export async function chime(notes: readonly number[]): Promise<void> {
  const askedAt = performance.now();
  latest = notes;
  try {
    const context = (audio ??= new AudioContext());
    // A browser may refuse, or keep us waiting until the next tap. Notes from before then are stale.
    await context.resume();
    if (context.state !== 'running' || performance.now() - askedAt > STALE_MS || notes !== latest) return;
    notes.forEach((note, index) => {
      const at = context.currentTime + index * NOTE_GAP_S;
      const tone = new OscillatorNode(context, { type: 'triangle', frequency: 261.6 * 2 ** (note / 12) });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.07, at).exponentialRampToValueAtTime(0.0001, at + NOTE_LENGTH_S);
      tone.connect(volume).connect(context.destination);
      tone.start(at);
      tone.stop(at + NOTE_LENGTH_S);
    });
    // A running context keeps the audio hardware awake.
    clearTimeout(sleepTimer);
    sleepTimer = setTimeout(() => context.suspend().catch(() => {}), 2000);
  } catch {
    // No audio on this device: the game is complete without it.
  }
}
