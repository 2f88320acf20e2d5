import { useRef, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import type { Catalogue } from "../../kit/table";

const PICKED = "setup.shelf.picked";

const folded = (text: string) => text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");

/** Shows a catalogue's items one shelf at a time, or else all that a search finds. */
export function useShelves(items: string[], picked: string[], catalogue: Catalogue | undefined) {
  const t = useT();
  const [chosen, choose] = useState<string | null>(null);
  const [sought, seek] = useState("");
  // One that is unticked stays in its place until another shelf is chosen.
  const lately = useRef<string[]>([]);
  if (!catalogue) return { shown: items, controls: null };

  const { shelfOf, inOrder, wordsOf } = catalogue;
  const shelves = [...new Set(items.map(shelfOf))];
  const shelf = chosen ?? (picked.some((it) => shelfOf(it) !== shelves[0]) ? PICKED : shelves[0]);
  const isOn = (item: string, each?: string) => each === PICKED || shelfOf(item) === each;
  lately.current = [...new Set([...lately.current, ...picked])];

  const words = folded(sought).split(/\s+/).filter(Boolean);
  const found = (textOf: (item: string) => string) =>
    inOrder(items.filter((item) => words.every((word) => folded(textOf(item)).includes(word))));
  const nameOf = (item: string) => `${t(`${catalogue.label}.${item}`)} ${item}`;
  const shown = words.length
    ? [...new Set([...found(nameOf), ...found((item) => `${nameOf(item)} ${wordsOf(item, t)}`)])]
    : inOrder(
        items.filter((it) => (shelf === PICKED ? lately.current.includes(it) : isOn(it, shelf))),
      );

  const controls = (
    <>
      <input
        type="search"
        class="input"
        aria-label={t("setup.search")}
        placeholder={t("setup.search")}
        autocapitalize="off"
        value={sought}
        onInput={(event) => seek(event.currentTarget.value)}
      />
      <div class="shelves">
        {[...shelves, PICKED].map((each) => {
          const count = picked.filter((item) => isOn(item, each)).length;
          const isOpen = each === shelf && !words.length;
          const open = (button: HTMLElement) => {
            lately.current = picked;
            choose(each);
            seek("");
            const list = button.closest(".picks");
            if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
          };
          return (
            <button
              key={each}
              type="button"
              class={classes("button", isOpen && "primary")}
              aria-pressed={isOpen}
              data-meaning={each}
              onClick={(event) => open(event.currentTarget)}
            >
              {t(each)}
              {count > 0 && <b>{count}</b>}
            </button>
          );
        })}
      </div>
    </>
  );
  return { shown, controls };
}
