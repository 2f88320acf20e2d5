import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import "./banners.css";

/** Something that the table, rather than the game, has to tell or ask this player. */
export interface Banner {
  key: string;
  /** A word or two, for the top bar. */
  topic: string;
  text: string;
  /** Someone is waiting for this player, or their seat is at stake. */
  urgent?: boolean;
  buttons?: ComponentChildren;
}

export function Banners({ banners }: { banners: Banner[] }) {
  return (
    <div class="banners" aria-live="polite">
      {banners.map(({ key, text, urgent, buttons }) => (
        <div key={key} class={classes("banner", urgent && "urgent")}>
          <p>{text}</p>
          <div class="buttons">{buttons}</div>
        </div>
      ))}
    </div>
  );
}

/**
 * Where there is no column for banners, this sits in the top bar, so that nothing on the board
 * moves. An urgent one opens by itself, and any other is only said.
 */
export function BannerButton({ banners, say }: { banners: Banner[]; say?(text: string): void }) {
  const t = useT();
  const [opened, setOpened] = useState<"by itself" | "by hand" | null>(null);
  const known = useRef<string[]>([]);
  const keys = banners.map(({ key }) => key);
  useEffect(() => {
    const fresh = banners.filter(({ key }) => !known.current.includes(key));
    known.current = keys;
    if (fresh.some(({ urgent }) => urgent)) return setOpened(opened ?? "by itself");
    const stays = banners.some(({ urgent }) => urgent || opened === "by hand");
    if (!stays) setOpened(null);
    if (fresh[0] && !(stays && opened)) say?.(fresh[0].text);
  }, [keys.join()]);
  const first = banners.find(({ urgent }) => urgent) ?? banners[0];
  if (!first) return null;
  return (
    <>
      <button
        type="button"
        class="banner-button"
        aria-haspopup="dialog"
        onClick={() => setOpened("by hand")}
      >
        {first.topic}
      </button>
      {opened && (
        <Sheet title={t("banners")} onClose={() => setOpened(null)}>
          <Banners banners={banners} />
        </Sheet>
      )}
    </>
  );
}

export function YesOrNo({ answer }: { answer(yes: boolean): Promise<unknown> }) {
  const t = useT();
  return (
    <>
      <ActionButton action={() => answer(false)}>{t("answer.no")}</ActionButton>
      <ActionButton primary action={() => answer(true)}>
        {t("answer.yes")}
      </ActionButton>
    </>
  );
}
