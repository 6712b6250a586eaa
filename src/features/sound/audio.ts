let audio: AudioContext | undefined;
let sleepTimer: number | undefined;
let latest: readonly number[];

const NOTE_GAP_S = 0.09;
const NOTE_LENGTH_S = 0.22;
const STALE_MS = 1000;
/** Idle time before audio is suspended to save power. It is long because waking again may need a tap. */
const SLEEP_AFTER_MS = 300_000;

/** Resumes the audio. A browser may refuse, or wait until the next tap. */
async function wake(): Promise<AudioContext> {
  const context = (audio ??= new AudioContext());
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend().catch(() => {}), SLEEP_AFTER_MS);
  await context.resume();
  return context;
}

/** Must be called within a gesture of the player's. */
export function wakeAudio(): void {
  if (audio?.state !== 'running') wake().catch(() => {});
}

/** Plays soft notes in a row, given in semitones above middle C. */
export async function chime(notes: readonly number[]): Promise<void> {
  const askedAt = performance.now();
  latest = notes;
  try {
    const context = await wake();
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
  } catch {
    // No audio on this device: the game is complete without it.
  }
}
