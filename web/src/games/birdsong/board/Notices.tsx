import { useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { Sheet } from "../../../kit/Sheet";
import { SeasonEmblem } from "../art/Scenery";
import type { Event, View } from "../view";
import { SetList } from "./SetList";

/** The season's rule, the hand limit, and the way to the special sets. */
export function Standing({ view }: { view: View }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const { season, limit } = view;
  return (
    <div class="birdsong-standing">
      {season && (
        <p class="birdsong-chip birdsong-season">
          <SeasonEmblem season={season} />
          <span>
            <b>{t(`season.${season}`)}</b>
            {t(`season.${season}.rule`)}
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
  const lines = [
    ...(view.bound[seat] ?? []).map((set) => t("binds.set", { seat, set })),
    ...(view.own_seasons[seat]?.[0] ?? []).map((season) =>
      t("binds.season", { seat, season, rule: t(`season.${season}.rule`) }),
    ),
  ];
  return lines.length ? <p class="birdsong-binds">{lines.join(" ")}</p> : null;
}

/** A scroll unrolls for what the whole table should notice. The prompt says the same. */
export function Banner({ event: { id, args } }: { event: Event }) {
  const t = useT();
  const scroll = (title: string, line: string) => (
    <div key={title} class="birdsong-banner" aria-hidden="true">
      <b>{title}</b>
      {line}
    </div>
  );
  // An effect speaks of "you", so the scroll says who that is.
  if (id === "set") return scroll(t(`set.${args.set}`), t("banner.set", args));
  if (id === "season") return scroll(t("banner.season", args), t(`season.${args.season}.rule`));
  return id === "finale" ? scroll(t("banner.finale"), "") : null;
}
