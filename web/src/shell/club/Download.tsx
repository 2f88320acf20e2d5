import { get } from "../../api/client";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import type { Spreadsheet } from "./types";

const KEPT_MS = 60_000; // Safari reads the file only once its question is answered

export function Download({ path }: { path: string }) {
  const t = useT();
  const save = async () => {
    const { name, text } = await get<Spreadsheet>(`${path}?language=${t.language}`);
    const href = URL.createObjectURL(new Blob([text], { type: "text/csv;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  };
  return <ActionButton action={save}>{t("club.download")}</ActionButton>;
}
