/** What the table knows of the two decks. */
import { useT } from "../../../i18n/texts";
import { Chips } from "./Cards";
import { stageOf, Vial } from "./Gauges";
import { COLOURS, type Shown } from "./shown";

/** The layers that an epidemic or a forecast has put on top of the cards never yet seen. */
export const upperLayers = (view: Shown) =>
  view.layers.filter(({ last, cards }) => last < view.infection_deck && cards.length);

export function Diseases({ view }: { view: Shown }) {
  const t = useT();
  return (
    <ul class="pandemic-diseases">
      {COLOURS.map((colour) => (
        <li key={colour}>
          <Vial colour={colour} stage={stageOf(view, colour)} />
          <span>
            {t(`disease.${stageOf(view, colour)}`, { colour })}
            <br />
            <span class="soft">{t("disease.left", { count: view.supply[colour] })}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function InfectionDiscards({ view }: { view: Shown }) {
  const t = useT();
  return (
    <>
      <h3>{t("piles.infection_discards")}</h3>
      <Chips cards={view.infection_discards} cubes={view.cubes} />
    </>
  );
}

function epidemicOutlook({ piles: [top, next] }: Shown): string {
  if (top?.epidemic) return top.cards === 1 ? "epidemic_next" : "epidemic_within";
  return next ? "no_epidemic_for" : "no_more_epidemics";
}

export function Piles({ view }: { view: Shown }) {
  const t = useT();
  const [top] = view.piles;
  const gone = [...view.immune, ...view.spent];
  return (
    <div class="pandemic-piles">
      <Diseases view={view} />
      <InfectionDiscards view={view} />
      {upperLayers(view).length > 0 && <h3>{t("piles.on_top")}</h3>}
      {upperLayers(view).map((layer) => (
        <div key={layer.cards[0]} class="pandemic-layer">
          <b>{layer.first === layer.last ? layer.first : `${layer.first}–${layer.last}`}</b>
          <Chips cards={layer.cards} cubes={view.cubes} />
        </div>
      ))}
      <h3>{t("piles.deck")}</h3>
      <p>
        {t("piles.deck_left", { ...view, all: view.options.epidemics })}
        <br />
        {top && <strong>{t(`piles.${epidemicOutlook(view)}`, top)}</strong>}
      </p>
      <h3>{t("piles.discards")}</h3>
      <Chips cards={view.discards} />
      {gone.length > 0 && (
        <>
          <h3>{t("piles.gone")}</h3>
          <Chips cards={gone} />
        </>
      )}
    </div>
  );
}
