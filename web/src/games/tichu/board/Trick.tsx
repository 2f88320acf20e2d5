import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Mark, useMarks } from "../../../kit/Mark";
import { useReference, useTable } from "../../../kit/table";
import { Sign } from "../art/drawings";
import { placeOf } from "./Seat";
import type { Reference, Shown } from "./shown";
import { Spread } from "./TichuCard";

const EARLIER_SHOWN = 3;

/** The play to beat, over the last few that it beat. */
export function Trick({ view }: { view: Shown }) {
  const t = useT();
  const { names } = useTable();
  const play = view.laidOpen ?? view.trick.at(-1);
  if (!play) return null;
  const place = placeOf(play.seat, view);
  return (
    <div class="tichu-trick">
      <div class="tichu-earlier">
        {view.trick.slice(-EARLIER_SHOWN - 1, -1).map(({ seat, cards }) => (
          <Spread key={cards[0]} cards={cards} from={`seat-${seat}`} />
        ))}
      </div>
      <Spread
        key={play.cards[0]}
        class={classes("tichu-top-play", !!view.top?.strength && "bomb")}
        cards={play.cards}
        from={`seat-${play.seat}`}
      />
      <p class="tichu-caption">
        <span class="tichu-owner">
          <i class={`tichu-arrow ${place}`} />
          <bdi>{names[play.seat]}</bdi>
        </span>
        {view.top && t(`meaning.${view.top.kind}`, { ...view.top })}
      </p>
    </div>
  );
}

/** What stays in sight in the table's corners. */
export function Tokens({ view }: { view: Shown }) {
  const t = useT();
  const advised = useMarks("wish ").find(([, { chosen }]) => chosen)?.[0];
  const wish = view.wish ?? advised;
  return (
    <>
      {wish && (
        <p class="tichu-token tichu-wish">
          {t("token.wish")} <b>{t(`rank.${wish}`)}</b>
          <Mark of={`wish ${wish}`} />
        </p>
      )}
      {view.top && (
        <p class="tichu-token tichu-worth">
          {t("token.trick")} <b>{view.trick_points}</b>
        </p>
      )}
    </>
  );
}

/** It burns for as long as every trick stays open. */
export function Fuse() {
  const t = useT();
  const { seconds_to_bomb } = useReference<Reference>();
  return (
    <p class="tichu-fuse" style={{ "--burn": `${seconds_to_bomb * 1000}ms` }}>
      <Sign name="bomb" />
      {t("token.fuse")}
    </p>
  );
}
