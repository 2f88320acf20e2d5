import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useT } from "../i18n/texts";
import { IconButton } from "./Icon";
import "./sheet.css";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open while it is rendered. On a phone it rises from the bottom edge. */
export function Sheet({ title, onClose, children }: Props) {
  const t = useT();
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.focus(); // or the close button opens with a ring round it
  }, []);
  const close = () => dialog.current?.close(); // the browser then gives the focus back
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a tap on the backdrop
    <dialog
      ref={dialog}
      class="sheet"
      tabIndex={-1}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
