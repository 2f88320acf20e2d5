import { useRef, useState } from "preact/hooks";
import { useT } from "../i18n/texts";

export function CopyField({ label, text }: { label: string; text: string }) {
  const t = useT();
  const [copied, setCopied] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const copy = () => {
    field.current?.select();
    // Over plain http there is no `navigator.clipboard`, but the old way works everywhere.
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <div class="invite-link">
      <input ref={field} class="input" readOnly aria-label={label} value={text} />
      <button type="button" class="button" onClick={copy}>
        {t(copied === text ? "invite.copied" : "invite.copy")}
      </button>
    </div>
  );
}
