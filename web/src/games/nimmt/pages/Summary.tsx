import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { useTable } from "../../../kit/table";
import { headsSoFar, type Shown } from "../board/shown";

/** How the round that has just ended changed the totals. */
export function RoundScore({ view }: { view: Shown }) {
  const t = useT();
  const { names } = useTable();
  const heads = view.sheet.at(-1) ?? [];
  return (
    <div class="nimmt-scoring">
      <table class="scores">
        <thead>
          <tr>
            <th scope="col">{t("sheet.heads")}</th>
            <th scope="col">{t("sheet.before")}</th>
            <th scope="col">{t("sheet.round", { round: view.sheet.length })}</th>
            <th scope="col">{t("sheet.total")}</th>
          </tr>
        </thead>
        <tbody>
          {view.totals.map((total, seat) => (
            <tr key={seat}>
              <th scope="row">{names[seat]}</th>
              <td>{total - (heads[seat] ?? 0)}</td>
              <td>+{heads[seat]}</td>
              <td>
                <strong>{total}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Every round, the one in play included, so that each line adds up to the figure at its seat. */
function ScoreSheet({ view }: { view: Shown }) {
  const t = useT();
  const { names } = useTable();
  const inPlay = !view.is_over && view.round > view.sheet.length;
  const rounds = inPlay ? [...view.sheet, view.pile_heads] : view.sheet;
  const line = (cell: (heads: number[], round: number) => number | undefined) => (
    <ol class="nimmt-rounds">
      {rounds.map((heads, index) => (
        <li key={index} class={classes(index === view.sheet.length && "in-play")}>
          {cell(heads, index + 1)}
        </li>
      ))}
    </ol>
  );
  return (
    <table class="scores">
      <thead>
        <tr>
          <th scope="col">{t("sheet.rounds")}</th>
          <th scope="col">{line((_, round) => round)}</th>
          <th scope="col">{t("sheet.total")}</th>
        </tr>
      </thead>
      <tbody>
        {names.map((name, seat) => (
          <tr key={seat}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{line((heads) => heads[seat])}</td>
            <td>
              <strong>{headsSoFar(view, seat)}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Summary({ view }: { view: Shown }) {
  const t = useT();
  return (
    <div class="nimmt-summary">
      <ScoreSheet view={view} />
      {view.open_hands?.map(
        (cards, seat) =>
          cards.length > 0 && (
            <p key={seat} class="soft">
              {t("sheet.open_hand", { seat, cards })}
            </p>
          ),
      )}
    </div>
  );
}
