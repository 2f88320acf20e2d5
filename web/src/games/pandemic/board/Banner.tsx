import type { ComponentChildren } from "preact";
import { useT } from "../../../i18n/texts";
import { CubeIcon, GlyphIcon } from "../art/drawings";
import type { Event } from "../view";
import { Vial } from "./Gauges";
import { cityNamed } from "./world";

/** The card that has just been turned, or the news, laid over the map. The prompt says it too. */
export function Banner({ event }: { event: Event }) {
  const t = useT();
  const { id, args } = event;
  const banner = (kind: string, picture: ComponentChildren, text: string) => (
    <div class={`pandemic-banner pandemic-${kind}`} aria-hidden="true">
      {picture}
      <b>{text}</b>
    </div>
  );
  switch (id) {
    case "infect":
    case "overflow":
    case "spared":
      return banner(
        "turned",
        <CubeIcon colour={cityNamed(args.city).colour} />,
        t(`card.${args.city}`),
      );
    case "outbreak":
      return banner("alarm", <GlyphIcon name="outbreak" />, t("banner.outbreak", args));
    case "epidemic":
      return banner("plague", <GlyphIcon name="epidemic" />, t("card.epidemic"));
    case "reshuffle":
      return banner("turned", <GlyphIcon name="cards" />, t("banner.reshuffle"));
    case "silent":
      return banner("played", <GlyphIcon name="silent_night" />, t("card.silent_night"));
    case "play":
      return banner("played", <GlyphIcon name={args.card} />, t(`card.${args.card}`));
    case "cure":
    case "eradicate": {
      const stage = id === "cure" ? "cured" : "eradicated";
      return banner("triumph", <Vial colour={args.colour} stage={stage} />, t(`banner.${stage}`));
    }
    case "won":
      return banner("triumph", <GlyphIcon name="cure" />, t("banner.won"));
    case "lost":
      return banner("plague", <GlyphIcon name="epidemic" />, t(`ending.${args.why}`));
    default:
      return null;
  }
}
