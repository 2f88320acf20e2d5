import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Stage } from "../../../kit/Stage";
import type { BoardProps } from "../../../kit/table";
import type { View } from "../view";
import { Asking } from "./Asking";
import type { Name } from "./cast";
import { Doubt } from "./Doubt";
import { Gallery } from "./Gallery";
import { useOdds } from "./odds";
import { Retinue } from "./Retinue";
import { Seats } from "./Seats";
import { Showdown } from "./Showdown";
import { Tray } from "./Tray";
import { useTurn } from "./useTurn";

export function Board({ view, event }: BoardProps<View>) {
  const t = useT();
  const turn = useTurn(view, event);
  const odds = useOdds(view);
  const rolling = turn.playing && view.phase === "dice";
  const acting = event?.args.character as Name | undefined;
  return (
    <Stage class={classes("court", !!turn.choice.power && "using")}>
      <Seats view={view} />
      <p class="court-progress">
        {view.challengers
          ? `${t("showdown.label")} · ${t(`option.showdown.${view.options.showdown}`)}`
          : view.mark
            ? t("progress.last", { ...view.mark })
            : t("progress.round", { round: view.round, seat: view.last_of_round })}
      </p>
      <div class="court-centre">
        {view.mark && (view.challengers || event?.id === "crown") ? (
          <Showdown view={view} mark={view.mark} odds={odds} />
        ) : (
          <Gallery
            view={view}
            odds={odds}
            chosen={turn.choice.purchase}
            onTap={(name) => turn.tap({ on: "offered", name })}
          />
        )}
      </div>
      {!view.is_over && (
        <Tray
          turn={turn}
          rolling={rolling}
          from={event?.id === "bring" ? `own-${acting}` : undefined}
        />
      )}
      <Retinue view={view} turn={turn} usable={rolling} acting={acting} />
      <Asking view={view} event={event} turn={turn} />
      {turn.doubting && <Doubt view={view} turn={turn} />}
    </Stage>
  );
}
