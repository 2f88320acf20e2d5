import { useState } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { Icon, type IconName } from "../../../../kit/Icon";
import { useBench } from "../bench";
import { Arrival } from "./Arrival";
import { SaveSheet } from "./SaveSheet";
import { ShareSheet } from "./ShareSheet";
import { VersionsSheet } from "./VersionsSheet";

const SHEETS = { save: SaveSheet, versions: VersionsSheet, share: ShareSheet };
const ICONS: Record<keyof typeof SHEETS, IconName> = {
  save: "tick",
  versions: "log",
  share: "share",
};

export function useTitle(): string {
  const t = useT();
  const { design, changes, rules } = useBench();
  const isOwners = !rules.options.design && !Object.keys(changes).length;
  return design.name || t(isOwners ? "workshop.version.house" : "workshop.unnamed");
}

/** The draft's name, and the ways to keep it, change it for another, or pass it on. */
export function Title() {
  const t = useT();
  const { isKept } = useBench();
  const [shown, setShown] = useState<keyof typeof SHEETS | null>(null);
  const Shown = shown && SHEETS[shown];
  return (
    <header class="workshop-title">
      <h2>
        <span>{useTitle()}</span>
        {!isKept && <small>{t("workshop.unsaved")}</small>}
      </h2>
      <div>
        {(Object.keys(SHEETS) as (keyof typeof SHEETS)[]).map((name) => (
          <button key={name} type="button" class="button" onClick={() => setShown(name)}>
            <Icon name={ICONS[name]} />
            {t(`workshop.${name}`)}
          </button>
        ))}
      </div>
      {Shown && <Shown onClose={() => setShown(null)} />}
      <Arrival />
    </header>
  );
}
