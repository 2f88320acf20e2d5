import { useEffect, useRef, useState } from "preact/hooks";

/** Cantonese first. A voice that is not Chinese would only garble the verse. */
const LANGUAGES = [/^(yue|zh.*(yue|hk|mo))/i, /^(zh|cmn).*(tw|hant)/i, /^(zh|cmn)/i];

/** iOS drops every line until the page has begun one inside a tap. */
let begun = false;

function bestVoice(): SpeechSynthesisVoice | null {
  const voices = [...(window.speechSynthesis?.getVoices() ?? [])];
  voices.sort((a, b) => Number(b.localService) - Number(a.localService));
  return LANGUAGES.map((tag) => voices.find(({ lang }) => tag.test(lang))).find(Boolean) ?? null;
}

/** A Chinese voice, or null where the browser has none. */
export function useVoice(): SpeechSynthesisVoice | null {
  const [voice, setVoice] = useState(bestVoice);
  useEffect(() => {
    // Some browsers find their voices late, and older Safari never says so.
    const look = () => setVoice(bestVoice());
    window.speechSynthesis?.addEventListener?.("voiceschanged", look);
    look();
    return () => {
      window.speechSynthesis?.removeEventListener?.("voiceschanged", look);
      hush();
    };
  }, []);
  return voice;
}

export function speak(text: string, voice: SpeechSynthesisVoice): void {
  // Turns can come faster than lines, and a line that waited would be out of season.
  if (speechSynthesis.speaking) return;
  const line = new SpeechSynthesisUtterance(text);
  const onstart = () => {
    begun = true;
  };
  speechSynthesis.speak(Object.assign(line, { voice, lang: voice.lang, rate: 0.85, onstart }));
}

/** While there is a `voice`, the page's first tap speaks `text`, unless a line has been heard. */
export function useFirstTap(voice: SpeechSynthesisVoice | null, text: string): void {
  const latest = useRef(text);
  latest.current = text;
  useEffect(() => {
    if (!voice) return;
    const begin = () => {
      if (begun) return;
      begun = true;
      hush();
      speak(latest.current, voice);
    };
    // Safari makes no click of a tap on what cannot be clicked, so this one is on a control.
    addEventListener("click", begin);
    return () => removeEventListener("click", begin);
  }, [voice]);
}

export const hush = () => window.speechSynthesis?.cancel();
