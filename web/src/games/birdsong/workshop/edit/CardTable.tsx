import { useT } from "../../../../i18n/texts";
import { CARDS, type CardName } from "../../board/cards";
import { useCatalogue } from "../menu";
import { DrawnCard } from "./DrawnCard";
import { useValue } from "./fields";
import { Stepper } from "./Stepper";

type ByCard = "deck" | "worth" | "scoring";

/** The eight cards, each with its numbers from these sections. */
export function CardTable({ sections }: { sections: ByCard[] }) {
  return (
    <ul class="workshop-deck">
      {CARDS.map((card) => (
        <li key={card}>
          <DrawnCard card={card} />
          {sections.map((section) => (
            <CardNumber key={section} section={section} card={card} />
          ))}
        </li>
      ))}
    </ul>
  );
}

function CardNumber({ section, card }: { section: ByCard; card: CardName }) {
  const t = useT();
  const { menu, design: owners } = useCatalogue();
  const [value, set] = useValue<number>([section, card]);
  const field = menu.sections[section][card];
  const what = t(`workshop.${section}.each`);
  const before = owners[section][card];
  if (!field) return null;
  return (
    <div>
      <span class="soft" aria-hidden="true">
        {what}
        {value !== before && <b>{t("workshop.was", { value: before })}</b>}
      </span>
      <Stepper
        label={t("workshop.of_card", { card, what })}
        value={value}
        least={field.least}
        most={field.most}
        isChanged={value !== before}
        onChange={set}
      />
    </div>
  );
}
