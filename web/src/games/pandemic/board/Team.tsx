import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { SeatTag } from "../../../kit/SeatTag";
import { useTable } from "../../../kit/table";
import { PawnIcon } from "../art/drawings";
import { Chip, Chips } from "./Cards";
import { cardsOf, EVENTS, type Shown } from "./shown";

const unseenCards = (view: Shown, seat: number) =>
  Math.max(0, (view.hand_sizes[seat] ?? 0) - (view.hands[seat]?.length ?? 0));

/** Every seat in playing order, with its role and hand. */
export function Team({ view, onOpen }: { view: Shown; onOpen(seat: number): void }) {
  const t = useT();
  return (
    <div class="pandemic-team">
      {view.roles.map((role, seat) => (
        <SeatTag
          key={role}
          seat={seat}
          class={classes("pandemic-seat", seat === view.current && "pandemic-current")}
        >
          <button type="button" onClick={() => onOpen(seat)}>
            <span class="unseen">
              {t("seat.label", {
                seat,
                role,
                city: view.pawns[seat],
                count: view.hand_sizes[seat],
              })}
            </span>
            <span class="only-seen" aria-hidden="true">
              <Role job={role} />
              <span class="pandemic-pips">
                {cardsOf(view, seat).map((card) => (
                  <Chip key={card} card={card} glides={seat !== view.seat} />
                ))}
                {Array.from({ length: unseenCards(view, seat) }, (_, place) => (
                  <span key={place} class="pandemic-back" />
                ))}
              </span>
            </span>
          </button>
        </SeatTag>
      ))}
    </div>
  );
}

export function Role({ job }: { job: string }) {
  const t = useT();
  return (
    <span class="pandemic-role">
      <PawnIcon job={job} />
      <span>{t(t.has(`short.${job}`) ? `short.${job}` : `role.${job}`)}</span>
    </span>
  );
}

export function RoleText({ job = "", flies }: { job?: string; flies: boolean }) {
  const t = useT();
  return (
    <p class="pandemic-entry">
      <PawnIcon job={job} />
      <span>
        <strong>{t(`role.${job}`)}</strong>
        <br />
        {t(job === "engineer" && flies ? "power.engineer_flight" : `power.${job}`)}
      </span>
    </p>
  );
}

/** A seat's role and cards in full. Whoever holds the seat too can change to it, for its events. */
export function Mate({ view, seat, onDone }: { view: Shown; seat: number; onDone(): void }) {
  const t = useT();
  const { seats, lookFrom, over } = useTable();
  const cards = cardsOf(view, seat);
  const unseen = unseenCards(view, seat);
  const change = () => {
    lookFrom(seat);
    onDone();
  };
  return (
    <>
      <RoleText job={view.roles[seat]} flies={view.options.engineer_flight} />
      <p>{t("seat.in", { city: view.pawns[seat] })}</p>
      {(cards.length > 0 || !unseen) && <Chips cards={cards} />}
      {unseen > 0 && <p class="soft">{t("seat.unseen", { count: unseen })}</p>}
      {cards
        .filter((card) => EVENTS.includes(card))
        .map((card) => (
          <p key={card} class="soft">
            {t("effect.named", { card, effect: t(`effect.${card}`) })}
          </p>
        ))}
      {seats.includes(seat) && seat !== view.seat && !over && (
        <button type="button" class="button primary" onClick={change}>
          {t("seat.look_from")}
        </button>
      )}
    </>
  );
}
