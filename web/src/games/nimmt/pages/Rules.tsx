import { useT } from "../../../i18n/texts";
import { Figure, Rule } from "../../../kit/Rule";
import { NimmtCard } from "../board/NimmtCard";
import { RowCards } from "../board/Rows";

/** Rows with the cards that have just arrived picked out. */
function Example({ id, rows, fresh }: { id: string; rows: number[][]; fresh: number[] }) {
  const t = useT();
  return (
    <Figure caption={t(`rules.${id}.figure`)}>
      <div class="nimmt-example">
        {rows.map((cards) => (
          <div key={cards[0]}>
            <RowCards cards={cards} fresh={fresh} />
          </div>
        ))}
      </div>
    </Figure>
  );
}

export function Rules() {
  const t = useT();
  return (
    <>
      <Rule id="goal">
        <Figure caption={t("rules.goal.figure")}>
          {[17, 25, 40, 66, 55].map((card) => (
            <NimmtCard key={card} card={card} />
          ))}
        </Figure>
      </Rule>
      <Rule id="choose">
        <Figure caption={t("rules.choose.figure")}>
          {[0, 1, 2].map((seat) => (
            <NimmtCard key={seat} card={null} />
          ))}
          <span aria-hidden="true">→</span>
          {[51, 53, 100].map((card) => (
            <NimmtCard key={card} card={card} />
          ))}
        </Figure>
      </Rule>
      <Rule id="place">
        <Example
          id="place"
          rows={[
            [1, 5, 7, 52, 53],
            [96, 100],
            [57, 58, 59],
            [33, 40, 51],
          ]}
          fresh={[51, 53, 100]}
        />
      </Rule>
      <Rule id="sixth">
        <Example id="sixth" rows={[[1, 5, 7, 52, 53, 56]]} fresh={[56]} />
      </Rule>
      <Rule id="low">
        <Example id="low" rows={[[1, 5, 7, 52], [11], [57, 58, 59], [33, 40]]} fresh={[11]} />
      </Rule>
      <Rule id="end" />
      <Rule id="variants">
        <Example
          id="variants"
          rows={[
            [20, 25],
            [37, 40, 44],
          ]}
          fresh={[37]}
        />
      </Rule>
      <Rule id="table" />
    </>
  );
}
