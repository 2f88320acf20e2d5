const NOTES = [659, 880]; // Hz
const NOTE_SECONDS = 0.12;

let audio: AudioContext | undefined;

/** A browser lets a page make sounds only once this has been called from a tap or a key. */
export function allowSound(): void {
  audio ??= window.AudioContext && new AudioContext();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

export function chime(): void {
  if (navigator.userActivation?.hasBeenActive) allowSound();
  if (!audio) return;
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.25, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.03, 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  }
}
