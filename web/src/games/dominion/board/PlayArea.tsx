import type { ComponentChildren } from "preact";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Icon } from "../../../kit/Icon";
import { Coin, Sign } from "../art/icons";
import { DominionCard, inOneLine } from "./DominionCard";
import { Offer } from "./offers/Offer";
import type { Piece } from "./pieces";
import { isInTheMiddle } from "./questions";
import { emptyPiles, factsIn, type Shown } from "./shown";
import type { Choice } from "./useChoice";

interface Props {
  view: Shown;
  choice: Choice;
  played: Piece[];
  picked: Piece[];
  onOpenTrash(): void;
}

export function PlayArea({ view, choice, played, picked, onOpenTrash }: Props) {
  const t = useT();
  const { question } = choice;
  const offering = question && isInTheMiddle(question);
  return (
    <section class={classes("dominion-play", offering && "offering")} aria-label={t("in_play")}>
      <Counters view={view}>
        <button type="button" class="dominion-trash" data-anchor="trash" onClick={onOpenTrash}>
          <Sign name="trash" />
          <span class="unseen">{t("trash")}</span> {view.trash.length}
        </button>
      </Counters>
      <div class="dominion-centre" data-anchor="play">
        {offering ? (
          <Offer view={view} question={question} choice={choice} />
        ) : (
          <Rows {...{ view, choice, played, picked }} />
        )}
        <Note view={view} choice={choice} />
      </div>
    </section>
  );
}

function Rows({ view, choice, played, picked }: Omit<Props, "onOpenTrash">) {
  const t = useT();
  const asker = played.findLast(({ card }) => card === (view.acting ?? view.question?.card));
  const side = sideCards(view);
  return (
    <div class="dominion-rows">
      <Row>
        {played.map((piece) => (
          <DominionCard key={piece.id} {...piece} from={view.source} lit={piece === asker} />
        ))}
      </Row>
      {side && (
        <Row caption={t(side.key, { seat: side.seat })}>
          {side.cards.map((card, position) => {
            const id = `side-${side.seat}-${card}-${position}`;
            return <DominionCard key={id} card={card} id={id} from={view.source} />;
          })}
        </Row>
      )}
      <Row caption={picked.length ? t(`side.${choice.handVerb}`) : undefined}>
        {picked.map((piece) => (
          <button
            key={piece.card}
            type="button"
            class="held"
            data-meaning={`unpick ${piece.card}`}
            onClick={() => choice.picking.remove(piece.card)}
          >
            <DominionCard {...piece} />
          </button>
        ))}
      </Row>
      {!played.length && !side && !picked.length && (
        <p class="dominion-progress">{progress(view, t)}</p>
      )}
    </div>
  );
}

/** What the picked pile's card does, or else the taps that wait. Tapping it puts them away. */
function Note({ view, choice }: Pick<Props, "view" | "choice">) {
  const t = useT();
  const { pile, queue } = choice;
  const names = [...new Set(queue.waiting.map(({ name }) => name))];
  if (!pile && (!names.length || queue.doubt || choice.answering)) return null;
  return (
    <button
      key={pile}
      type="button"
      class={classes("dominion-note", !pile && "waiting")}
      aria-keyshortcuts="Escape"
      onClick={pile ? choice.closePile : queue.cancel}
    >
      <span>
        <b>{pile ? t(`card.${pile}`) : t("waiting")}</b>{" "}
        {pile ? inOneLine(pile, t, view.options.edition, factsIn(view, pile)) : t.list(names)}
      </span>
      <Icon name="close" label={t(pile ? "close" : "cancel")} />
    </button>
  );
}

function progress(view: Shown, t: ReturnType<typeof useT>): string {
  const piles = t("progress.piles", { empty: emptyPiles(view), needed: view.piles_to_end });
  return `${t("event.turn", { turn: view.turn, seat: view.mover, is_extra: view.is_extra_turn })}\n${piles}`;
}

export function Counters(props: {
  view: Pick<Shown, "actions" | "buys" | "coins">;
  children?: ComponentChildren;
}) {
  const t = useT();
  const { view } = props;
  return (
    <div class="dominion-counters">
      {(["actions", "buys", "coins"] as const).map((name) => (
        <span key={name} class={classes("dominion-counter", !view[name] && "spent")}>
          {name === "coins" ? <Coin>$</Coin> : <Sign name={name} />}
          <b key={view[name]}>{view[name]}</b> {t(`counter.${name}`, { count: view[name] })}
        </span>
      ))}
      {props.children}
    </div>
  );
}

/** Cards side by side, which overlap when there is no room. */
function Row({ caption, children }: { caption?: string; children: ComponentChildren[] }) {
  if (!children.length) return null;
  const steps = "minmax(0, calc(var(--card-width) + 4px)) ".repeat(children.length - 1);
  return (
    <div
      class={classes("dominion-row", caption && "apart")}
      style={{ "--columns": `${steps}var(--card-width)` }}
    >
      {caption && <span class="dominion-caption">{caption}</span>}
      <div>{children}</div>
    </div>
  );
}

/** Cards that lie neither in play nor in a hand: shown, turned up, or being looked at. */
function sideCards(view: Shown): { key: string; seat: number; cards: (string | null)[] } | null {
  if (view.displayed) return { key: `side.${view.displayed.why}`, ...view.displayed };
  const { question, passing } = view;
  if (passing) return { key: "side.pass", seat: view.mover, cards: [passing] };
  if (question?.kind === "gained") {
    return { key: "side.gained", seat: question.seat, cards: [question.subject] };
  }
  for (const [seat, { aside, looking }] of view.seats.entries()) {
    const mine = seat === view.seat;
    const cards: (string | null)[] = [...aside];
    if (looking) cards.push(...(mine ? (view.looking ?? []) : Array(looking).fill(null)));
    if (question?.zone === "deck" && seat === view.mover) {
      cards.push((mine && view.deck_top?.[0]) || null);
    }
    if (cards.length) return { key: "side.deck", seat, cards };
  }
  return null;
}
