import { useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../../api/stored";
import { useT } from "../../../../i18n/texts";
import { classes } from "../../../../kit/classes";
import { Icon } from "../../../../kit/Icon";
import { useSize } from "../../../../kit/useSize";
import { Checkbox, Menu } from "../../../../shell/setup/Field";
import { CARDS } from "../../board/cards";
import type { View } from "../../view";
import { useBench } from "../bench";
import { Fault } from "../Fault";
import { useTitle } from "../versions/Title";
import { CutMarks } from "./CutMarks";
import { type Printed, PrintedBack, PrintedFront } from "./PrintedCard";
import { rulesCards } from "./rulesCards";
import { cornerOn, PAPERS, type Paper, type Sheet, sheetsOf } from "./sheets";

const CHOICES = "workshop.print";
const PARTS = ["deck", "rules", "backs"] as const;
const PIXELS_IN_A_MM = 96 / 25.4;

type Choices = Record<(typeof PARTS)[number], boolean> & { paper: Paper };

export function Print() {
  const { view, error, isCurrent } = useBench().checked;
  return (
    <main class="page workshop-print">
      {error ? <Fault /> : view && isCurrent && <Press view={view} />}
    </main>
  );
}

function Press({ view }: { view: View }) {
  const t = useT();
  const { design } = useBench();
  const [choices, setChoices] = useState<Choices>(() => ({
    paper: recall<Paper>(CHOICES) ?? "a4",
    deck: true,
    rules: true,
    backs: true,
  }));
  const choosePaper = (paper: string) => {
    remember(CHOICES, paper);
    setChoices({ ...choices, paper: paper as Paper });
  };
  const deck = choices.deck ? CARDS.flatMap((card) => Array(design.deck[card]).fill(card)) : [];
  const rules = choices.rules ? rulesCards(design, view, t) : [];
  const sheets = sheetsOf<Printed>([...deck, ...rules], choices.backs);
  return (
    <>
      <section class="panel workshop-panel" aria-label={t("workshop.print")}>
        <Menu
          label={t("workshop.print.paper")}
          value={choices.paper}
          choices={Object.keys(PAPERS).map((each) => [each, t(`workshop.print.${each}`)])}
          onChange={choosePaper}
        />
        {PARTS.map((part) => (
          <Checkbox
            key={part}
            label={t(`workshop.print.${part}`)}
            checked={choices[part]}
            onChange={(on) => setChoices({ ...choices, [part]: on })}
          />
        ))}
        <p role="status">
          {t("workshop.print.count", {
            cards: deck.length,
            rules: rules.length,
            pages: sheets.length,
          })}
        </p>
        <p class="buttons">
          <button
            type="button"
            class="button primary"
            disabled={!sheets.length}
            onClick={() => print()}
          >
            <Icon name="printer" />
            {t("workshop.print.go")}
          </button>
        </p>
        <p class="soft">{t("workshop.print.help")}</p>
        {choices.backs && <p class="soft">{t("workshop.print.help.backs")}</p>}
      </section>
      <div class="workshop-sheets" aria-hidden="true">
        {sheets.map((sheet, at) => (
          <Page key={at} sheet={sheet} paper={choices.paper} number={at + 1} of={sheets.length} />
        ))}
      </div>
    </>
  );
}

interface PageProps {
  sheet: Sheet<Printed>;
  paper: Paper;
  number: number;
  of: number;
}

/** It is laid out at its true size, and only scaled to be seen on a screen. */
function Page({ sheet, paper, number, of }: PageProps) {
  const t = useT();
  const title = useTitle();
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = PAPERS[paper];
  const { left, top } = cornerOn(paper);
  const Card = sheet.isBack ? PrintedBack : PrintedFront;
  const lengths = {
    "--width": width,
    "--height": height,
    "--left": left,
    "--top": top,
    "--scale": useSize(frame).width / (width * PIXELS_IN_A_MM),
  };
  return (
    <div ref={frame} class={classes("workshop-sheet", paper)} style={lengths}>
      <div class="workshop-paper">
        <div class="workshop-block-of-cards">
          {sheet.cards.map(({ card, column, row }, at) => (
            <div
              key={at}
              class="workshop-printed"
              style={{ gridArea: `${row + 1} / ${column + 1}` }}
            >
              <Card card={card} />
            </div>
          ))}
          {!sheet.isBack && (
            <CutMarks
              ruler={t("workshop.print.ruler")}
              caption={`${t("title")} · ${title} · ${number}/${of}`}
            />
          )}
        </div>
      </div>
    </div>
  );
}
