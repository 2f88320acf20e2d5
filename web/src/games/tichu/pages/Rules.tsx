import { useT } from "../../../i18n/texts";
import { Figure, Rule } from "../../../kit/Rule";
import { Spread } from "../board/TichuCard";

/** Groups of cards, each under the text `rules.label.<name>` if it has a name. */
function Example({ id, groups }: { id: string; groups: string[] }) {
  const t = useT();
  return (
    <Figure caption={t(`rules.${id}.figure`)}>
      {groups.map((group) => {
        const [cards = "", name] = group.split(": ").reverse();
        return (
          <span key={group} class="tichu-example">
            {cards === "<" ? <b aria-hidden="true">→</b> : <Spread cards={cards.split(" ")} />}
            {name && t(`rules.label.${name}`)}
          </span>
        );
      })}
    </Figure>
  );
}

const EXAMPLES: Record<string, string[]> = {
  goal: ["5g", "10b", "kr", "dragon", "phoenix"],
  deal: ["opponent: 2s", "partner: ar", "opponent: 3b"],
  combinations: [
    "single: qg",
    "pair: 7s 7r",
    "triple: 4g 4b 4r",
    "stairs: 2g 2b 3s 3r",
    "full_house: 9g 9s 9r 2s 2r",
    "straight: 4s 5r 6g 7b 8s",
  ],
  tricks: ["8g 8s 8b ag as", "<", "9g 9s 9r 2s 2r"],
  bombs: ["four: ag as ab ar", "<", "flush: 2b 3b 4b 5b 6b"],
  mahjong: ["mahjong 2g 3s 4b 5r", "<", "3g 4r 5s 6b 7g"],
  dog: ["dog"],
  phoenix: ["js", "<", "phoenix", "<", "qr"],
  dragon: ["ab", "<", "phoenix", "<", "dragon"],
  calls: [],
  scoring: [],
};

export function Rules() {
  return (
    <>
      {Object.entries(EXAMPLES).map(([id, groups]) => (
        <Rule key={id} id={id}>
          {groups.length > 0 && <Example id={id} groups={groups} />}
        </Rule>
      ))}
      <Rule id="table" />
    </>
  );
}
