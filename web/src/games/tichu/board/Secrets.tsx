import { useT } from "../../../i18n/texts";
import { faceOf } from "./cards";
import { after, type Shown } from "./shown";
import { Spread } from "./TichuCard";

export function Secrets({ view }: { view: Shown }) {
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
