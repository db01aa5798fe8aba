// Speaks the call, with a voice that needs no internet. Browsers allow it once the page has been tapped.

import { picker } from "./parts.js";
import { change, recall, remember, store, toast } from "./store.js";

const speech = window.speechSynthesis;
let amount = recall("voice") || "off";
// Some browsers begin to list their voices only when first asked.
speech?.getVoices();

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
  if (amount !== "off") say(store.view.spoken[amount]);
}

export function sayAgain() {
  const { spoken, call: { main } } = store.view;
  if (!say(spoken.all.length ? spoken.all : [main.text])) toast(store.words.noVoice);
}

export function voiceSetting() {
  const { words } = store;
  const onchange = ({ target }) => {
    remember("voice", (amount = target.value));
    amount === "off" ? speech?.cancel() : sayAgain();
    change();
  };
  const names = { off: words.voiceOff, money: words.voiceMoney, all: words.voiceAll };
  return picker(amount === "off" ? "speaker-slash" : "speaker-high", words.voice, amount, names, onchange);
}
