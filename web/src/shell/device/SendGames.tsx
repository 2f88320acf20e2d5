import { fileUrl } from "../../api/address";
import { get, Refused } from "../../api/client";
import { recall, remember } from "../../api/stored";
import type { PastGame } from "../../api/types";
import { useT } from "../../i18n/texts";
import { LineForm } from "../LineForm";
import { originOf, PARCEL, type Parcel, wrapParcel } from "./parcel";

/** Browsers take addresses of two million characters, and a record is a few thousand. */
const MOST = 120;

export function SendGames({ games }: { games: PastGame[] }) {
  const t = useT();
  const played = games.filter(({ ending }) => ending === "finished").slice(-MOST);
  const ownServer = fileUrl("") === "/device" ? location.origin : "";
  const send = async (typed: string) => {
    const origin = originOf(typed);
    if (!origin) throw new Refused({ status: 400, key: "send.bad_address", args: {} });
    remember("device.server", origin);
    const parcel: Parcel = {};
    for (const { id } of played.toReversed()) parcel[id] = await get(`/tables/${id}/record`);
    location.assign(`${origin}/me#${PARCEL}${await wrapParcel(parcel)}`);
  };
  if (!played.length) return null;
  return (
    <section class="panel">
      <h2>{t("send.title")}</h2>
      <p class="soft">{t("send.help")}</p>
      <LineForm
        label={t("send.address")}
        action={t("send.go", { count: played.length })}
        given={recall<string>("device.server") ?? ownServer}
        field={{ inputMode: "url", autocapitalize: "off", spellcheck: false }}
        onLine={send}
      />
    </section>
  );
}
