// Strikes a sound's notes. Browsers allow it once the page has been tapped.

let audio;

export function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

export function strike(notes, faded) {
  // Notes for a sleeping context would all sound when it woke.
  if (audio?.state !== "running") return;
  for (const [at, pitch, seconds, loudness] of notes) {
    const [wave, volume, start] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio), audio.currentTime + at];
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(loudness * faded, start + seconds);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + seconds);
  }
}
