import { useT } from "../../../i18n/texts";
import { Confirm } from "../../../kit/Confirm";
import { Die } from "../../../kit/Die";
import { rising } from "../../../kit/lists";
import { useTable } from "../../../kit/table";
import type { View } from "../view";
import type { Turn } from "./useTurn";

/** The question before a turn is ended for less than it could bring. */
export function Doubt({ view, turn }: { view: View; turn: Turn }) {
  const t = useT();
  const { move } = useTable();
  const { warning, dismiss } = turn;
  if (view.phase === "buy") {
    return (
      <Confirm
        question={t("doubt.pass")}
        yes={t("button.pass")}
        onYes={() => move("pass")}
        onClose={dismiss}
      >
        <p>{t("doubt.affordable", { names: view.affordable })}</p>
      </Confirm>
    );
  }
  const faces = rising([...view.kept, ...view.active]);
  const unbrought = view.unbrought.filter((name) => !warning?.powers.includes(name));
  return (
    <Confirm
      question={t("doubt.finish")}
      yes={t("button.finish")}
      onYes={() => turn.tap({ on: "finish" })}
      onClose={dismiss}
    >
      <p class="court-result">
        {faces.map((face, index) => (
          <Die key={index} face={face} label={String(face)} />
        ))}
      </p>
      {warning && <p>{t(`doubt.${warning.kind}`, { ...warning })}</p>}
      {warning?.afterFreeing && <p>{t("doubt.free")}</p>}
      {unbrought.length > 0 && <p>{t("doubt.unbrought", { names: unbrought })}</p>}
    </Confirm>
  );
}
