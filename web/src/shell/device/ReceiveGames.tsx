import { useEffect, useState } from "preact/hooks";
import { currentRoute, routeUrl } from "../../api/address";
import { post, signIn } from "../../api/client";
import { session } from "../../api/session";
import { recall, remember } from "../../api/stored";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { PlayedBefore } from "../me/PlayedBefore";
import { useSession } from "../me/useSession";
import { openParcel, PARCEL, type Parcel } from "./parcel";

/** The ids of the games that this browser has already added for its player. */
const addedKey = () => `received.${session().token?.split(".")[0]}`;
const added = () => recall<string[]>(addedKey()) ?? [];

/** At a server: asks whether to add the games that `SendGames` has put in the address. */
export function ReceiveGames() {
  const t = useT();
  const { name, token } = useSession();
  const [parcel, setParcel] = useState<Parcel | "damaged" | null>(null);
  useEffect(() => {
    const { fragment } = currentRoute();
    if (!fragment.startsWith(PARCEL)) return;
    openParcel(fragment.slice(PARCEL.length)).then(setParcel, () => setParcel("damaged"));
  }, []);
  if (!parcel) return null;

  const sent = parcel === "damaged" ? [] : Object.entries(parcel);
  const missing = () => sent.filter(([id]) => !added().includes(id));
  const close = () => {
    history.replaceState(null, "", routeUrl("/me"));
    setParcel(null);
  };
  const add = async () => {
    await signIn(null, t("name.stand_in"));
    for (const [id, record] of missing()) {
      await post("/app/records", new Blob([JSON.stringify(record)]));
      remember(addedKey(), [...added(), id]);
    }
    close();
    location.reload();
  };
  const count = missing().length;
  return (
    <Sheet title={t("receive.title")} onClose={close}>
      {count ? (
        <>
          <p>{t("receive.ask", { count, name: name ?? t("name.stand_in") })}</p>
          <div class="buttons">
            <ActionButton primary action={add}>
              {t("receive.add")}
            </ActionButton>
            {!token && <PlayedBefore />}
          </div>
        </>
      ) : (
        <p>{t(parcel === "damaged" ? "receive.damaged" : "receive.none")}</p>
      )}
    </Sheet>
  );
}
