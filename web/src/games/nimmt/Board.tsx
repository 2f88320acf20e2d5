import { useState } from "preact/hooks";
import { type Translate, useT } from "../../i18n/texts";
import { Hand } from "../../kit/Hand";
import { Prompt } from "../../kit/Prompt";
import { Stage } from "../../kit/Stage";
import { type BoardProps, useForcedMove, useTable, useVerdict } from "../../kit/table";
import { headsIn } from "./art";
import { NimmtCard } from "./NimmtCard";
import { Rows } from "./Rows";
import { Seats } from "./Seats";
import { ScoreSheet } from "./Summary";
import type { Event, View } from "./view";

const LAST_CARD_MS = 900;

export function Board({ view, event }: BoardProps<View>) {
  const t = useT();
  const { legal, move, explain, turn } = useTable();
  const { phase, hand } = view;

  // A choice is final, so the first tap only picks it out. A card can be picked out early.
  const [picked, setPicked] = useState({ move: "", turn });
  const chosen = picked.turn === turn ? picked.move : "";
  const ready = legal.includes(chosen);
  const subject = Number(chosen.split(" ")[1]);
  const tap = (notation: string) => {
    if (notation === chosen && ready) move(notation);
    else if (legal.includes(notation) || event) setPicked({ move: notation, turn });
    else explain(notation);
  };

  useForcedMove(phase === "play" && legal.length === 1 ? (legal[0] ?? null) : null, LAST_CARD_MS);
  const meaning = useVerdict(ready && phase === "play" ? chosen : null)?.meaning;
  const choosingRow = legal.length > 0 && (phase === "take" || phase === "place");
  const question = t(`ask.${phase}`, { card: view.picks[view.seat ?? 0] });
  const ask = meaning ? t(meaning.key, meaning.args) : question;

  const cards = (verb: string, items: number[], label: string) => (
    <Hand
      label={label}
      items={items}
      phoneColumns={phase === "draft" ? undefined : 5}
      spread={verb === "draft"}
      selected={(card) => chosen === `${verb} ${card}`}
      playable={(card) => !legal.length || legal.includes(`${verb} ${card}`)}
      marks={(card) => `${verb} ${card}`}
      onTap={(card) => tap(`${verb} ${card}`)}
    >
      {(card) => <NimmtCard card={card} from="deck" />}
    </Hand>
  );
  return (
    <Stage class={phase === "draft" ? "nimmt drafting" : "nimmt"}>
      <Seats view={view} />
      <p class="nimmt-progress" data-anchor="deck">
        {t(view.options.rounds ? "progress.rounds" : "progress.limit", {
          ...view,
          ...view.options,
        })}
      </p>
      <div class="nimmt-centre">
        <div class="nimmt-space">
          {phase === "draft" ? (
            <div class="nimmt-offer">{cards("draft", view.offer, t("offer.label"))}</div>
          ) : (
            <Rows
              rows={view.rows}
              marked={choosingRow && ready ? [subject] : ((meaning?.args.rows as number[]) ?? [])}
              taking={view.taking === undefined ? null : view.taking + 1}
              offered={choosingRow ? legal.map((each) => Number(each.split(" ")[1])) : null}
              onTap={(row) => tap(`${phase === "place" ? "place" : "take"} ${row}`)}
            />
          )}
          {event?.id === "score" && (
            <div class="nimmt-scoring">
              <ScoreSheet view={view} />
            </div>
          )}
        </div>
      </div>
      <Prompt
        event={event}
        caption={event ? caption(event as unknown as Event, view, t) : undefined}
        ask={legal.length ? ask : null}
      >
        {ready && (
          <button type="button" class="button primary" onClick={() => move(chosen)}>
            {t(`confirm.${phase}`, { subject, heads: headsIn(view.rows[subject - 1] ?? []) })}
          </button>
        )}
      </Prompt>
      {hand && <div class="nimmt-hand">{cards("play", hand, t("hand.label"))}</div>}
    </Stage>
  );
}

/** Says why it happens, so that watching teaches the rule. */
function caption({ id, args }: Event, view: View, t: Translate): string | undefined {
  if (id === "reveal") return t("caption.reveal");
  if (id === "score") return t("caption.score", args);
  if (id === "take") return t(`caption.${args.why}`, args);
  if (id !== "place") return undefined;
  const row = view.rows[args.row - 1] ?? [];
  return row[0] === args.card
    ? t("caption.before", { ...args, neighbour: row[1] })
    : t("caption.after", { ...args, neighbour: row.at(-2) });
}
