/** What is asked before a move is made. It lies on the table, so that the hand stays in sight. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { IconButton } from "../../../kit/Icon";
import { without } from "../../../kit/lists";
import { useReference, useTable, useVerdict } from "../../../kit/table";
import { Button } from "./Button";
import { faceOf, RANKS, sorted } from "./cards";
import { declared } from "./offers";
import { placeOf } from "./Seat";
import { after, type Reference, SEATS, type Shown } from "./shown";
import { Spread } from "./TichuCard";
import type { Moves, Question, Wanted } from "./useMoves";

type Asking<Kind> = Extract<Question, { kind: Kind }> & { view: Shown; moves: Moves };

export function Asked({ question, ...rest }: { question: Question; view: Shown; moves: Moves }) {
  switch (question.kind) {
    case "call":
      return <CallQuestion {...question} {...rest} />;
    case "wish":
      return <WishQuestion {...question} {...rest} />;
    case "phoenix":
      return <PhoenixQuestion {...question} {...rest} />;
    case "bomb":
      return <BombQuestion {...question} {...rest} />;
    case "loss":
      return <LossQuestion {...question} {...rest} />;
  }
}

/** A question may cover their seats, so it names them where they matter. */
const callersIn = (view: Shown) => SEATS.filter((seat) => view.calls[seat]);

function Panel(props: { title: string; moves: Moves; children: ComponentChildren }) {
  const t = useT();
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.focus(), []);
  return (
    <dialog ref={dialog} open class="tichu-question" tabIndex={-1} aria-labelledby={heading}>
      <h2 id={heading}>{props.title}</h2>
      {props.children}
      <IconButton icon="close" label={t("close")} keys="Escape" onClick={props.moves.dismiss} />
    </dialog>
  );
}

function YesOrNo(props: { yes: string; no: string; wanted: Wanted; mark?: string; moves: Moves }) {
  const { yes, no, wanted, mark, moves } = props;
  return (
    <div class="tichu-answers">
      <Button class="button" onClick={moves.dismiss}>
        {no}
      </Button>
      <Button class="button primary" keys="Y" mark={mark} onClick={() => moves.want(wanted, yes)}>
        {yes}
      </Button>
    </div>
  );
}

function WishQuestion({ view, play, moves }: Asking<"wish">) {
  const t = useT();
  const [next, , previous] = (view.given ?? []).map(faceOf);
  const callers = callersIn(view);
  const answer = (move: string) => moves.want({ kind: "move", move }, t("do.play"));
  return (
    <Panel title={t("wish.title")} moves={moves}>
      <p>
        {t("wish.help")} <b>{t("wish.reminder", { next, previous })}</b>{" "}
        {callers.length > 0 && t("wish.callers", { callers })}
      </p>
      <div class="tichu-wishes">
        {RANKS.map((rank) => (
          <Button
            key={rank}
            class="button"
            keys={rank.slice(-1).toUpperCase()}
            mark={`wish ${rank}`}
            onClick={() => answer(`${play} wish ${rank}`)}
          >
            {t(`rank.${rank}`)}
          </Button>
        ))}
        <Button class="button" keys="N" onClick={() => answer(play)}>
          {t("wish.none")}
        </Button>
      </div>
    </Panel>
  );
}

function PhoenixQuestion({ cards, readings, moves }: Asking<"phoenix">) {
  const t = useT();
  return (
    <Panel title={t("phoenix.title")} moves={moves}>
      <div class="tichu-answers">
        {readings.map((reading) => (
          <Reading key={reading} cards={cards} reading={reading} moves={moves} />
        ))}
      </div>
    </Panel>
  );
}

function Reading({ cards, reading, moves }: { cards: string[]; reading: string; moves: Moves }) {
  const t = useT();
  const meaning = useVerdict(reading)?.meaning;
  const rank = declared(reading);
  const others = sorted(without(cards, ["phoenix"]));
  const lower = others.filter((card) => RANKS.indexOf(faceOf(card)) <= RANKS.indexOf(rank));
  return (
    <Button
      class="button tichu-option"
      keys={rank.slice(-1).toUpperCase()}
      mark={reading}
      meaning={reading}
      onClick={() => moves.want({ kind: "move", move: reading }, t("do.play"))}
    >
      <span class="only-seen" aria-hidden="true">
        <Spread cards={[...lower, "phoenix", ...without(others, lower)]} />
      </span>
      {t("phoenix.as", { rank })}
      <small class="tichu-late">{meaning ? t(meaning.key, meaning.args) : "…"}</small>
    </Button>
  );
}

function BombQuestion({ view, bombs, moves }: Asking<"bomb">) {
  const t = useT();
  return (
    <Panel title={t(view.phase === "lead" ? "bomb.lead" : "bomb.which")} moves={moves}>
      <div class="tichu-answers">
        {bombs.map((bomb, index) => (
          <Button
            key={bomb.cards.join()}
            class="button tichu-option"
            keys={index < 9 ? `${index + 1}` : undefined}
            onClick={() => moves.want({ kind: "play", cards: bomb.cards }, t("tool.bomb"))}
          >
            <span class="only-seen" aria-hidden="true">
              <Spread cards={bomb.cards} />
            </span>
            <small>{t(`meaning.${bomb.kind}`, { ...bomb })}</small>
          </Button>
        ))}
      </div>
    </Panel>
  );
}

function LossQuestion({ loss, wanted, moves }: Asking<"loss">) {
  const t = useT();
  return (
    <Panel title={t(`loss.${loss}.title`)} moves={moves}>
      <p>{t(`loss.${loss}`)}</p>
      <YesOrNo yes={t(`loss.${loss}.yes`)} no={t("cancel")} wanted={wanted} moves={moves} />
    </Panel>
  );
}

function CallQuestion({ view, call, moves }: Asking<"call">) {
  const t = useT();
  const partner = after(view.seat ?? 0, 2);
  const callers = callersIn(view);
  const { stakes } = useReference<Reference>();
  const warning =
    view.call_outcomes[view.seat ?? 0] === "lost"
      ? t("call.too_late", { seat: view.out[0] })
      : callers.includes(partner)
        ? t("call.partner")
        : callers.length > 0 && t("call.opponent");
  return (
    <Panel title={t(`call.${call}.title`)} moves={moves}>
      <p>{t("call.terms", { stake: stakes[call] })}</p>
      {warning && <p class="problem">{warning}</p>}
      {/* Its key makes the player read a warning that has just come up. */}
      <YesOrNo
        key={warning}
        yes={t(`call.${call}.confirm`)}
        no={t("call.cancel")}
        wanted={{ kind: "call", call }}
        mark={call === "grand" ? "grand yes" : "tichu"}
        moves={moves}
      />
    </Panel>
  );
}

/** It has to be answered, so it is no dialog: a bomb can still be thrown. */
export function DragonQuestion({ view, takers }: { view: Shown; takers: number[] }) {
  const t = useT();
  const { names, move } = useTable();
  return (
    <div class="tichu-question tichu-answers">
      {[3, 1]
        .map((step) => after(view.seat ?? 0, step))
        .filter((seat) => takers.includes(seat))
        .map((seat) => (
          <Button
            key={seat}
            class="button primary tichu-option tichu-taker"
            keys={placeOf(seat, view) === "left" ? "1" : "2"}
            mark={`collect ${seat}`}
            onClick={() => move(`collect ${seat}`)}
          >
            <bdi>{names[seat]}</bdi>
            <small>
              <i class={`tichu-arrow ${placeOf(seat, view)}`} />{" "}
              {t("seat.cards", { size: view.hand_sizes[seat] })}
            </small>
          </Button>
        ))}
    </div>
  );
}
