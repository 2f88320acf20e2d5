import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { Icon, IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { useGame } from "../games";
import type { Place } from "../replay/place";
import type { Frame } from "../table/playback";
import { Advice, inWords, marksOf, percent } from "./Advice";
import { Report } from "./Report";
import { useReview } from "./useReview";

/** As in table.css: from this width, there is a column beside the board. */
const hasColumn = () => matchMedia("(min-width: 1000px)").matches;

interface Replaying {
  table: string;
  moves: number;
  place: Place;
  frame: Frame | null;
  go(place: Place): void;
}

/** What a review adds to a replay. On a phone its report is a sheet, which a choice puts away. */
export function useReviewing({ table, moves, place, frame, go }: Replaying) {
  const t = useT();
  const { module } = useGame();
  const { review, error } = useReview(table, place.seat, place.review);
  const [inSheet, setInSheet] = useState(place.review && !place.at && !hasColumn());

  const mistakes = review?.mistakes ?? [];
  const shown = frame && !frame.event && frame.update.seat === place.seat && frame.update.seq;
  const mistake = mistakes.find(({ at }) => at === shown);
  const [choice, setChoice] = useState({ at: -1, index: 0 });
  const chosen = choice.at === mistake?.at ? choice.index : 0;
  const options = (mistake ? [mistake.better, mistake.played] : []).map((each, played) => ({
    ...inWords(each, mistake?.view, module, t),
    ...(played && { reason: t("review.played"), bad: true }),
    sign: played ? "✕" : "✓",
    chance: percent(each.chance, 1),
  }));

  const report = (
    <Report
      {...{ review, error, place, moves }}
      onSeat={(seat) => go({ ...place, seat })}
      onPick={(at) => {
        setInSheet(false);
        go({ ...place, at });
      }}
    />
  );
  const toggle = () => {
    setInSheet(!hasColumn());
    go({ ...place, review: !(hasColumn() && place.review) });
  };
  const rank = mistake ? mistakes.indexOf(mistake) : -1;
  const stepper = (icon: "back" | "forward", to: number) => (
    <IconButton
      icon={icon}
      label={t(`review.${icon}`)}
      disabled={!mistakes[to]}
      onClick={() => go({ ...place, at: mistakes[to]?.at ?? place.at })}
    />
  );
  const panel = (look?: string) =>
    mistake && (
      <Advice
        label={t("review.mistake", { number: rank + 1 })}
        class={look}
        options={options}
        chosen={chosen}
        onChoose={(index) => setChoice({ at: mistake.at, index })}
      >
        {stepper("back", rank - 1)}
        <span class="narrow-only">{`${rank + 1}/${mistakes.length}`}</span>
        {stepper("forward", rank + 1)}
      </Advice>
    );
  return {
    marks: marksOf(options, chosen),
    inSheet,
    panel,
    button: (
      <button type="button" class="button to-review" onClick={toggle}>
        <Icon name="chart" />
        <span>{t("review.title")}</span>
      </button>
    ),
    beside: place.review && (
      <section class="beside-review" aria-label={t("review.title")}>
        <h2>{t("review.title")}</h2>
        {report}
      </section>
    ),
    sheet: inSheet && (
      <Sheet title={t("review.title")} onClose={() => setInSheet(false)}>
        {report}
      </Sheet>
    ),
  };
}
