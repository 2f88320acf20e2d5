import { useEffect, useState } from "preact/hooks";

/** Cantonese first. A voice that is not Chinese would only garble the verse. */
const LANGUAGES = [/^(yue|zh.*(yue|hk|mo))/i, /^(zh|cmn).*(tw|hant)/i, /^(zh|cmn)/i];

function bestVoice(): SpeechSynthesisVoice | null {
  const voices = [...(window.speechSynthesis?.getVoices() ?? [])];
  voices.sort((a, b) => Number(b.localService) - Number(a.localService));
  return LANGUAGES.map((tag) => voices.find(({ lang }) => tag.test(lang))).find(Boolean) ?? null;
}

/** A function that speaks Chinese, or null where the browser cannot. */
export function useSpeech(): ((text: string) => void) | null {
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
  if (!voice) return null;
  return (text) => {
    // Turns can come faster than lines, and a line that waited would be out of season.
    if (speechSynthesis.speaking) return;
    const line = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(line, { voice, lang: voice.lang, rate: 0.85 }));
  };
}

export const hush = () => window.speechSynthesis?.cancel();
