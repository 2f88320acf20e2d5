import type { ComponentChildren } from "preact";
import { useT } from "../i18n/texts";
import { Sheet } from "./Sheet";

interface Props {
  question: string;
  /** The words on the button that goes ahead. They say what it does, not just "Yes". */
  yes: ComponentChildren;
  onYes(): void;
  /** Also after `onYes`. */
  onClose(): void;
  /** What would be lost. */
  children?: ComponentChildren;
}

/** The question before something that cannot be taken back. */
export function Confirm({ question, yes, onYes, onClose, children }: Props) {
  const t = useT();
  const goAhead = () => {
    onYes();
    onClose();
  };
  return (
    <Sheet title={question} onClose={onClose}>
      {children}
      <div class="buttons confirm">
        <button type="button" class="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button type="button" class="button primary" aria-keyshortcuts="Y" onClick={goAhead}>
          {yes}
        </button>
      </div>
    </Sheet>
  );
}
