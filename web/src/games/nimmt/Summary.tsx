import { useT } from "../../i18n/texts";
import { useTable } from "../../kit/table";
import type { View } from "./view";

const ROUNDS_SHOWN = 6;

export function ScoreSheet({ view }: { view: View }) {
  const t = useT();
  const { names } = useTable();
  const first = Math.max(0, view.sheet.length - ROUNDS_SHOWN);
  const rounds = view.sheet.slice(first);
  return (
    <table class="scores">
      <thead>
        <tr>
          <th scope="col">{t("sheet.heads")}</th>
          {rounds.map((_, index) => (
            <th key={first + index} scope="col">
              {t("sheet.round", { round: first + index + 1 })}
            </th>
          ))}
          <th scope="col">{t("sheet.total")}</th>
        </tr>
      </thead>
      <tbody>
        {names.map((name, seat) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {rounds.map((heads, index) => (
              <td key={first + index}>{heads[seat]}</td>
            ))}
            <td>
              <strong>{view.totals[seat]}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Summary({ view }: { view: View }) {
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
