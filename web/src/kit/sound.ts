// Short synthesised sounds, so that there is no audio to download.

import { recall, remember } from "./storage";
import { Watched } from "./watched";

interface Tune {
  /** Semitones above middle C, one after another. */
  notes: number[];
  /** Seconds from one note to the next. */
  step: number;
  wave: OscillatorType;
  volume: number;
}

const TUNES = {
  tap: { notes: [12], step: 0.025, wave: "sine", volume: 0.1 },
  place: { notes: [-5], step: 0.05, wave: "triangle", volume: 0.25 },
  erase: { notes: [2, -3], step: 0.03, wave: "sine", volume: 0.12 },
  pop: { notes: [7, 14], step: 0.05, wave: "sine", volume: 0.15 },
  good: { notes: [12, 16, 19], step: 0.07, wave: "triangle", volume: 0.22 },
  bad: { notes: [-8, -13], step: 0.12, wave: "sawtooth", volume: 0.08 },
  crash: { notes: [-5, -11, -14, -20, -26], step: 0.07, wave: "sawtooth", volume: 0.1 },
  tick: { notes: [7], step: 0.08, wave: "triangle", volume: 0.22 },
  go: { notes: [19], step: 0.25, wave: "triangle", volume: 0.25 },
  finish: { notes: [7, 12, 16, 19, 24], step: 0.08, wave: "triangle", volume: 0.22 },
  win: { notes: [7, 7, 7, 12, 16, 12, 16, 19, 24], step: 0.12, wave: "square", volume: 0.06 },
} satisfies Record<string, Tune>;

export type Sound = keyof typeof TUNES;

const MIDDLE_C = 261.63;

export const muted = new Watched(recall("muted") !== null);
muted.watch((off) => remember("muted", off ? "yes" : null));

/** From 0 to 1. */
export const volume = new Watched(Math.min(1, Math.abs(Number(recall("volume") ?? 1)) || 0));
volume.watch((level) => remember("volume", String(level)));

let audio: AudioContext | undefined;

export function startAudio(): void {
  if (muted.value || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

// Browsers let sound start only from a gesture, and a phone suspends it again when it sleeps.
for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, startAudio);

export function isAudible(): boolean {
  return !muted.value && audio?.state === "running" && !document.hidden;
}

/** In seconds, unless nothing can be heard. */
export function audioTime(): number | undefined {
  return isAudible() && volume.value > 0 ? audio?.currentTime : undefined;
}

/** One note, in semitones above middle C, that fades from an `audioTime`. */
export function tone(
  note: number,
  start: number,
  seconds: number,
  wave: OscillatorType,
  loudness: number,
): void {
  if (!audio) return;
  const source = new OscillatorNode(audio, { type: wave, frequency: MIDDLE_C * 2 ** (note / 12) });
  const fade = audio.createGain();
  fade.gain.setValueAtTime(loudness * volume.value, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** Plays a sound unless muted, `raise` semitones higher: a streak can climb. */
export function sound(name: Sound, raise = 0): void {
  // Each note takes a slow phone a millisecond, which the picture is not to wait for.
  setTimeout(() => {
    const now = audioTime();
    if (now === undefined) return;
    const { notes, step, wave, volume: loudness }: Tune = TUNES[name];
    for (const [index, note] of notes.entries()) {
      tone(note + raise, now + index * step, step * 2.5, wave, loudness);
    }
  });
}
