let audio: AudioContext | undefined;
let sleepTimer: number | undefined;

const NOTE_GAP_S = 0.09;
const NOTE_LENGTH_S = 0.22;

/** Plays soft notes in a row, given in semitones above middle C. */
export function chime(notes: readonly number[]): void {
  try {
    const context = (audio ??= new AudioContext());
    void context.resume();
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
    sleepTimer = setTimeout(() => void context.suspend(), 2000);
  } catch {
    // No audio on this device: the game is complete without it.
  }
}
