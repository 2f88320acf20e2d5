import { useT } from "../../../i18n/texts";
import { after, type View } from "../view";
import { faceOf } from "./cards";
import { Spread } from "./TichuCard";

export function Secrets({ view }: { view: View }) {
  const t = useT();
  const others = [1, 2, 3].map((step) => after(view.seat ?? 0, step));
  return (
    <div class="tichu-secrets">
      <Spread cards={view.hand ?? []} />
      {view.given && (
        <p>{t("event.give", { seat: view.seat, faces: view.given.map(faceOf), others })}</p>
      )}
    </div>
  );
}
