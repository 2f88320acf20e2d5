import type { ComponentChildren } from "preact";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { DominionCard, inOneLine } from "./DominionCard";
import { Coin, Sign } from "./icons";
import type { Piece } from "./pieces";
import type { Choice } from "./useChoice";
import { emptyPiles, type View } from "./view";

interface Props {
  view: View;
  choice: Choice;
  played: Piece[];
  picked: Piece[];
  onOpenTrash(): void;
}

export function PlayArea({ view, choice, played, picked, onOpenTrash }: Props) {
  const t = useT();
  const asker = played.findLast(({ card }) => card === view.question?.card);
  const side = sideCards(view);
  return (
    <section class="dominion-play" aria-label={t("in_play")}>
      <Counters view={view}>
        <button type="button" class="dominion-trash" data-anchor="trash" onClick={onOpenTrash}>
          <Sign name="trash" />
          <span class="unseen">{t("trash")}</span> {view.trash.length}
        </button>
      </Counters>
      <div class="dominion-rows" data-anchor="play">
        <Row>
          {played.map((piece) => (
            <DominionCard
              key={piece.id}
              {...piece}
              from={view.source}
              class={classes(piece === asker && "asking")}
            />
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
        {picked.length > 0 && (
          <Row caption={t(`side.${choice.handVerb}`)}>
            {picked.map((piece, position) => (
              <button
                key={piece.id}
                type="button"
                class="held"
                onClick={() => choice.unpick(position)}
              >
                <DominionCard {...piece} />
              </button>
            ))}
          </Row>
        )}
        {!played.length && !side && <p class="dominion-progress">{progress(view, t)}</p>}
        {choice.pile && (
          <p class="dominion-peek">
            <b>{t(`card.${choice.pile}`)}</b> {inOneLine(choice.pile, t, view.options.edition)}
          </p>
        )}
      </div>
    </section>
  );
}

function progress(view: View, t: ReturnType<typeof useT>): string {
  const piles = t("progress.piles", { empty: emptyPiles(view), needed: view.piles_to_end });
  return `${t("event.turn", { turn: view.turn, seat: view.mover })}\n${piles}`;
}

export function Counters(props: {
  view: Pick<View, "actions" | "buys" | "coins">;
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
function sideCards(view: View): { key: string; seat: number; cards: (string | null)[] } | null {
  if (view.shown) return { key: `side.${view.shown.why}`, ...view.shown };
  for (const [seat, { aside, looking }] of view.seats.entries()) {
    const mine = seat === view.seat;
    const cards: (string | null)[] = [...aside];
    if (looking) cards.push(...(mine ? (view.looking ?? []) : Array(looking).fill(null)));
    if (view.question?.card === "library" && seat === view.mover) {
      cards.push((mine && view.deck_top?.[0]) || null);
    }
    if (cards.length) return { key: "side.deck", seat, cards };
  }
  return null;
}
