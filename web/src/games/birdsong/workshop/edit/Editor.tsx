import { useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../../api/stored";
import { useT } from "../../../../i18n/texts";
import { Icon } from "../../../../kit/Icon";
import { Sheet } from "../../../../kit/Sheet";
import { useBench } from "../bench";
import { Fault } from "../Fault";
import { Differences, useDifferences } from "../versions/Differences";
import { useShelf } from "../versions/shelf";
import { Title } from "../versions/Title";
import { Ways } from "../Ways";
import { TABS } from "./tabs";

const TAB = "workshop.tab";

export function Editor() {
  const t = useT();
  const [tab, setTab] = useState(() => recall<string>(TAB) ?? "cards");
  const forms = useRef<HTMLDivElement>(null);
  const turnTo = (next: string) => {
    remember(TAB, next);
    setTab(next);
    scrollBy(0, Math.min(0, forms.current?.getBoundingClientRect().top ?? 0));
  };
  const Tab = TABS[tab];
  return (
    <main class="page workshop">
      <Title />
      <div ref={forms} class="workshop-forms">
        <nav class="workshop-tabs" aria-label={t("workshop.tabs")}>
          {Object.keys(TABS).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onClick={() => turnTo(name)}
            >
              {t(`workshop.tab.${name}`)}
            </button>
          ))}
        </nav>
        {Tab && <Tab />}
      </div>
      <Dock />
    </main>
  );
}

/** Always in sight: at the foot of a phone, and beside the forms on a wide screen. */
function Dock() {
  const t = useT();
  const { baseline, against } = useShelf();
  const count = useDifferences(baseline, useBench()).length;
  const [isOpen, setOpen] = useState(false);
  const heading = t(count ? "workshop.differs" : "workshop.differs.not", { count, ...against });
  return (
    <div class="workshop-dock">
      <Fault />
      <button type="button" class="workshop-count" data-meaning="" onClick={() => setOpen(true)}>
        <span>{heading}</span>
        <Icon name="up" />
      </button>
      <Ways />
      <section class="panel workshop-panel workshop-aside" aria-label={t("workshop.differences")}>
        <h3>{t("workshop.differences")}</h3>
        <Differences />
      </section>
      {isOpen && (
        <Sheet title={t("workshop.differences")} onClose={() => setOpen(false)}>
          <Differences />
        </Sheet>
      )}
    </div>
  );
}
