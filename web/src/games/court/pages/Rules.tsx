import { useT } from "../../../i18n/texts";
import { Die } from "../../../kit/Die";
import { Figure, Rule } from "../../../kit/Rule";
import { CastList, Token } from "../board/Character";
import { NAMES, type Name } from "../board/cast";
import { Alike } from "../board/Showdown";

/** Dice by their faces. Those after a bar are picked out. */
function Dice({ faces }: { faces: string }) {
  const [plain = "", marked = ""] = faces.split("|");
  return (
    <span class="court-alike">
      {[...plain, ...marked].map((face, index) => (
        <Die
          key={index}
          face={Number(face)}
          label={face}
          class={index < plain.length ? "" : "marked"}
        />
      ))}
    </span>
  );
}

/** Lines of dice, characters and signs. */
function Example({ id, lines }: { id: string; lines: string[] }) {
  const t = useT();
  const draw = (word: string, index: number) => {
    if (NAMES.includes(word as Name)) return <Token key={index} name={word as Name} />;
    return /\d/.test(word) ? <Dice key={index} faces={word} /> : <span key={index}>{word}</span>;
  };
  return (
    <Figure caption={t(`rules.${id}.figure`)}>
      <div class="court-example">
        {lines.map((line) => (
          <div key={line}>{line.split(" ").map(draw)}</div>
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
        <Example id="goal" lines={["fool → farmer → knight → king"]} />
      </Rule>
      <Rule id="turn">
        <Example id="turn" lines={["12|5 → 3|5 → |6"]} />
      </Rule>
      <Rule id="buy">
        <Example id="buy" lines={["556 → fool farmer laborer"]} />
      </Rule>
      <Rule id="powers">
        <Example id="powers" lines={["guard 22 → 22|2", "maid 55|3 → 55|5"]} />
      </Rule>
      <Rule id="rounds" />
      <Rule id="king">
        <Figure caption={t("rules.king.figure")}>
          <div class="court-example">
            <Alike count={8} face={1} />
            <Alike count={7} face={6} />
            <Alike count={7} face={4} />
          </div>
        </Figure>
      </Rule>
      <Rule id="showdown" />
      <Rule id="cast">
        <CastList names={NAMES} costs />
      </Rule>
      <Rule id="fine" />
      <Rule id="odds" />
    </>
  );
}
