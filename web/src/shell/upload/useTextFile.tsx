import { useState } from "preact/hooks";
import { Refused } from "../../api/client";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import "./upload.css";

const UTF_16_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
const OTHER_ENCODINGS = ["big5", "gbk", "windows-1252"];

/** As src/hoitoi/_decoding.py: strictly, but a file that is cut short may end inside a character. */
function decode(bytes: Uint8Array, encoding: string): string | null {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    return text.slice(0, 2).includes("\0") ? null : text; // UTF-16 without its mark passes for UTF-8
  } catch {
    return null;
  }
}

/** The place where encodings first differ. */
function preview(text: string): string {
  const at = text.search(/[^\s -~]/);
  return (
    text.slice(Math.max(text.lastIndexOf("\n", at) + 1, at - 12), at + 24).split("\n")[0] ?? ""
  );
}

/**
 * Reads a user's file as text. An encoding is never guessed: if the file is not Unicode, `question`
 * shows how it reads in others, and asks which is right.
 */
export function useTextFile(largestKB: number, onText: (text: string) => unknown) {
  const t = useT();
  const [readings, setReadings] = useState<[encoding: string, text: string][] | null>(null);
  const [error, setError] = useState<unknown>(null);

  const read = async (file: File) => {
    const refusal = (key: string, args = {}) => new Refused({ status: 422, key, args });
    if (file.size > largestKB * 1024) {
      const most = largestKB < 1024 ? `${largestKB} KB` : `${largestKB / 1024} MB`;
      throw refusal("upload.too_large", { most });
    }
    const buffer = await file.arrayBuffer().catch(() => Promise.reject(refusal("upload.unread")));
    const bytes = new Uint8Array(buffer);
    const text = decode(bytes, UTF_16_MARKS[bytes.slice(0, 2).join()] ?? "utf-8");
    if (text !== null) return onText(text);
    const others = OTHER_ENCODINGS.flatMap((encoding): [string, string][] => {
      const text = decode(bytes, encoding);
      return text === null || text.includes("\0") ? [] : [[encoding, text]];
    });
    if (!others.length) throw refusal("upload.not_text");
    setReadings(others);
  };

  /** For a file field's `onChange`. The field is emptied, so that it takes the same file again. */
  const onFile = async ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const file = field.files?.[0];
    setError(null);
    if (file) await read(file).catch(setError);
    field.value = "";
  };

  const choose = (text: string) => {
    setReadings(null);
    onText(text);
  };
  const question = readings && (
    <Sheet title={t("encoding.title")} onClose={() => setReadings(null)}>
      <p class="soft">{t("encoding.help")}</p>
      <div class="readings">
        {readings.map(([encoding, text]) => (
          <button key={encoding} type="button" class="button" onClick={() => choose(text)}>
            <samp>{preview(text)}</samp>
            <small class="soft">{t(`encoding.${encoding}`)}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
  return { onFile, question, error };
}
