// Speaks the call, with a voice that needs no internet. Browsers allow it once the page has been tapped.

import { callUntilAnswered } from "./link.js";
import { picker } from "./parts.js";
import { change, recall, remember, store, toast } from "./store.js";

const speech = window.speechSynthesis;
let chosen = recall("voice") || "off";
const amount = () => store.view.settings?.voice ?? chosen;
// Some browsers begin to list their voices only when first asked.
speech?.getVoices();
// iOS stays silent until something has been spoken during a tap.
addEventListener("click", () => speech?.speak(new SpeechSynthesisUtterance("")), { once: true, capture: true });

function say(sentences) {
  const language = document.documentElement.lang;
  const voices = speech?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language)) ?? [];
  if (!voices.length) return false;
  // What is still unsaid is about an older step.
  speech.cancel();
  for (const sentence of sentences) {
    const voice = voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang === navigator.language) ?? null;
    speech.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { lang: (voice ?? voices[0]).lang, voice }));
  }
  return true;
}

export function speakCall() {
  if (amount() !== "off") say(store.view.spoken[amount()]);
}

export function sayAgain() {
  const { spoken, call: { main } } = store.view;
  if (!say(spoken.all.length ? spoken.all : [main.text])) toast(store.words.noVoice);
}

export function voiceSetting() {
  const { words } = store;
  const onchange = ({ target }) => {
    remember("voice", (chosen = target.value));
    if (store.view.settings) callUntilAnswered("/api/voice", { voice: (store.view.settings.voice = chosen) });
    chosen === "off" ? speech?.cancel() : sayAgain();
    change();
  };
  const names = { off: words.voiceOff, money: words.voiceMoney, all: words.voiceAll };
  return picker(amount() === "off" ? "speaker-slash" : "speaker-high", words.voice, amount(), names, onchange);
}
