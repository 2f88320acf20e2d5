import { useT } from "../../../../i18n/texts";
import { Icon } from "../../../../kit/Icon";
import { SeasonEmblem } from "../../art/Scenery";
import { SEASONS } from "../../board/cards";
import { seasonOf } from "../../design/words";
import { useBench } from "../bench";
import { useCatalogue } from "../menu";
import { DesignField, Panel } from "./fields";

export function Seasons() {
  const t = useT();
  const { design, checked } = useBench();
  const { menu, design: owners } = useCatalogue();
  return (
    <Panel id="seasons">
      {checked.view?.season === null && <p class="field-note">{t("workshop.no_seasons")}</p>}
      {SEASONS.map((season) => (
        <details key={season} class="workshop-season">
          <summary class={season}>
            <SeasonEmblem season={season} />
            <b>{t(`season.${season}`)}</b>
            <span>{seasonOf(season, design, t)}</span>
            <Icon name="forward" />
          </summary>
          {Object.entries(menu.season).map(([key, field]) => (
            <DesignField
              key={key}
              path={["seasons", season, key]}
              field={field}
              text={`workshop.season.${key}`}
              owners={owners.seasons[season]?.[key]}
            />
          ))}
        </details>
      ))}
    </Panel>
  );
}
