import { useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { Sheet } from "../../../kit/Sheet";
import { useReference } from "../../../kit/table";
import { SeasonEmblem } from "../art/Scenery";
import { differences } from "../design/differences";
import { useDesign } from "../design/useDesign";
import { barredBy, nameOf, seasonOf, sourceOf } from "../design/words";
import { Differences } from "../pages/Differences";
import type { Design, Event, View } from "../view";
import type { Reference } from "./cards";
import { ScoreSheet } from "./Match";
import { effectsOfSet } from "./names";
import { SetList } from "./SetList";

/** The season's rule, the hand limit, and the way to the special sets. */
export function Standing({ view }: { view: View }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const design = useDesign();
  const { season, limit } = view;
  return (
    <div class="birdsong-standing">
      {season && (
        <p class="birdsong-chip birdsong-season">
          <SeasonEmblem season={season} />
          <span>
            <b>{t(`season.${season}`)}</b>
            {seasonOf(season, design, t)}
          </span>
        </p>
      )}
      {limit !== null && (
        <p key={limit} class="birdsong-chip birdsong-limit">
          <b>{limit}</b>
          {t("limit.label")}
        </p>
      )}
      <button type="button" class="birdsong-chip" onClick={() => setOpen(true)}>
        {t("sets.title")}
      </button>
      {open && (
        <Sheet title={t("sets.title")} onClose={() => setOpen(false)}>
          <SetList view={view} />
        </Sheet>
      )}
    </div>
  );
}

/** The design's name, and the way to what it changes. */
export function DesignChip({ design }: { design: Design }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const isOurs = !differences(useReference<Reference>().proposed, design, t).length;
  const title = design.name || t(isOurs ? "preset.proposed" : "design.unnamed");
  return (
    <>
      <button type="button" class="birdsong-chip birdsong-design" onClick={() => setOpen(true)}>
        <span>{title}</span>
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <p class="soft">{t("rules.design")}</p>
          <Differences design={design} />
        </Sheet>
      )}
    </>
  );
}

/** The optional rules in force. */
export function Extras({ view }: { view: View }) {
  const t = useT();
  const names = view.extras.map((name) => t(`option.${name}`));
  return names.length ? <p class="birdsong-label birdsong-extras">{names.join(" · ")}</p> : null;
}

/** Spells out what the seat tags only name: for this player, or for the mover to a spectator. */
export function Binds({ view }: { view: View }) {
  const t = useT();
  const seat = view.seat ?? view.mover;
  const design = useDesign();
  const effects = (view.bound[seat] ?? []).flatMap((id) => sourceOf(id, design)?.effects ?? []);
  const lines = [
    ...effects
      .filter((effect) => effect.do === "bind")
      .map((bind) => t("binds.set", { seat, barred: barredBy(bind, design, t) })),
    ...(view.own_seasons[seat]?.[0] ?? []).map((season) =>
      t("binds.season", { seat, season, rule: seasonOf(season, design, t) }),
    ),
  ];
  return lines.length ? <p class="birdsong-binds">{lines.join(" ")}</p> : null;
}

/** A scroll unrolls for what the whole table should notice. The prompt says the same. */
export function Banner({ view, event: { id, args } }: { view: View; event: Event }) {
  const t = useT();
  const design = useDesign();
  const scroll = (title: string, line: string) => (
    <div key={title} class="birdsong-banner" aria-hidden="true">
      <b>{title}</b>
      {line}
    </div>
  );
  // An effect speaks of "you", so the scroll says who that is.
  if (id === "set") {
    const effects = effectsOfSet(args.set, design, t);
    return scroll(nameOf(args.set, design, t), t("banner.set", { seat: args.seat, effects }));
  }
  if (id === "scored") {
    return (
      <div class="birdsong-scored" aria-hidden="true">
        <ScoreSheet view={view} lastOnly />
      </div>
    );
  }
  if (id === "season") return scroll(t("banner.season", args), seasonOf(args.season, design, t));
  return id === "finale" ? scroll(t("banner.finale"), "") : null;
}
