import { useT } from "../../../i18n/texts";
import { useTable } from "../../../kit/table";
import { Portrait } from "../art/Portrait";
import type { View } from "../view";

export function Summary({ view }: { view: View }) {
  const t = useT();
  const { names } = useTable();
  return (
    <div class="court-summary">
      <table class="scores">
        <thead>
          <tr>
            <th scope="col">{t("summary.player")}</th>
            <th scope="col">{t("summary.characters")}</th>
            <th scope="col">{t("summary.dice")}</th>
          </tr>
        </thead>
        <tbody>
          {view.owned.map((owned, seat) => (
            <tr key={seat}>
              <th scope="row">{names[seat]}</th>
              <td>
                <span class="unseen">{t.list(owned.map((name) => t(`character.${name}`)))}</span>
                <span class="court-summary-cast" aria-hidden="true">
                  {owned.map((name, index) => (
                    <span key={index} title={t(`character.${name}`)}>
                      <Portrait name={name} />
                    </span>
                  ))}
                </span>
              </td>
              <td>
                <strong>{view.most_dice[seat]}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {view.mark && <p class="soft">{t("summary.mark", { ...view.mark })}</p>}
    </div>
  );
}
