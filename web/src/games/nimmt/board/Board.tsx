import { type Translate, useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Hand } from "../../../kit/Hand";
import { IconButton } from "../../../kit/Icon";
import { Prompt } from "../../../kit/Prompt";
import { Stage } from "../../../kit/Stage";
import { type BoardProps, useForcedMove, useTable, useVerdict } from "../../../kit/table";
import { RoundScore } from "../pages/Summary";
import type { Event } from "../view";
import { NimmtCard } from "./NimmtCard";
import { Offer } from "./Offer";
import { Rows } from "./Rows";
import { Seats } from "./Seats";
import type { Shown } from "./shown";
import { type Choice, useChoice } from "./useChoice";

const LAST_CARD_MS = 900;

export function Board({ view, event }: BoardProps<Shown>) {
  const t = useT();
  const { legal } = useTable();
  const { phase, hand } = view;
  const choice = useChoice(view, event);

  useForcedMove(phase === "play" && legal.length === 1 ? (legal[0] ?? null) : null, LAST_CARD_MS);
  const meaning = useVerdict(choice.ready && phase === "play" ? choice.chosen : null)?.meaning;
  const question = t(`ask.${phase}`, { card: view.picks[view.seat ?? 0] });
  const ask = meaning ? t(meaning.key, meaning.args) : question;

  return (
    <Stage
      class={classes("nimmt", phase === "draft" && "drafting", view.totals.length > 5 && "crowded")}
    >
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
            <Offer view={view} choice={choice} />
          ) : (
            <Rows view={view} choice={choice} foreseen={(meaning?.args.rows as number[]) ?? []} />
          )}
        </div>
        {event?.id === "score" && <RoundScore view={view} />}
      </div>
      <Prompt
        event={event}
        caption={event ? caption(event as unknown as Event, view, t) : undefined}
        ask={legal.length ? ask : null}
      >
        {choice.chosen && (
          <IconButton icon="close" label={t("cancel")} keys="Escape" onClick={choice.clear} />
        )}
        {legal.length > 0 && <ConfirmButton view={view} choice={choice} />}
      </Prompt>
      {hand && (
        <div class="nimmt-hand">
          <Hand
            label={t("hand.label")}
            items={hand}
            phoneColumns={phase === "draft" ? undefined : 5}
            selected={(card) => choice.isPicked(`play ${card}`)}
            playable={(card) => !legal.length || legal.includes(`play ${card}`)}
            marks={(card) => `play ${card}`}
            meaning={(card) => choice.meaningOf(`play ${card}`)}
            onTap={(card) => choice.tap(`play ${card}`)}
          >
            {(card) => <NimmtCard card={card} from="deck" />}
          </Hand>
        </div>
      )}
    </Stage>
  );
}

/** It is there before anything is picked out, so that a quick second tap finds it. */
function ConfirmButton({ view, choice: { chosen, ready } }: { view: Shown; choice: Choice }) {
  const t = useT();
  const { move, say } = useTable();
  const { phase } = view;
  const subject = Number(chosen.split(" ")[1]);
  const heads = view.row_heads[subject - 1];
  return (
    <button
      type="button"
      class={classes("button", ready ? "primary" : "nimmt-idle")}
      title="⌨ P"
      aria-keyshortcuts="P"
      data-meaning={phase}
      onClick={() => (ready ? move(chosen) : say(t(`refuse.must_${phase}`)))}
    >
      {ready ? t(`confirm.${phase}`, { subject, heads }) : t(`idle.${phase}`)}
    </button>
  );
}

/** Says why it happens, so that watching teaches the rule. */
function caption({ id, args }: Event, view: Shown, t: Translate): string | undefined {
  if (id === "reveal") return t("caption.reveal");
  if (id === "score") return t("caption.score", args);
  if (id === "take") return t(`caption.${args.why}`, args);
  if (id !== "place") return undefined;
  const row = view.rows[args.row - 1] ?? [];
  return row[0] === args.card
    ? t("caption.before", { ...args, neighbour: row[1] })
    : t("caption.after", { ...args, neighbour: row.at(-2) });
}
