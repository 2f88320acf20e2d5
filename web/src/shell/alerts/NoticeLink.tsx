import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { currentRoute } from "../../api/address";
import { post } from "../../api/client";
import { signInWith } from "../../api/recovery";
import { session } from "../../api/session";
import type { Arrival } from "../../api/types";
import { useT } from "../../i18n/texts";
import { go } from "../router";

/** The table that a notice's link leads to. Null for any other link. */
export function noticedTable(): string | null {
  const id = new URLSearchParams(currentRoute().query).get("t");
  return id && `/t/${encodeURIComponent(id)}`;
}

/** Whether the browser is now the notice's player. One who is someone else must be asked. */
async function arrive(code: string, password?: string): Promise<boolean> {
  if (session().token) return !(await post<Arrival>("/app/push/arrive", { code })).as_another;
  await signInWith("link", code, password);
  return true;
}

interface Props {
  table: string;
  password?: string;
  children: ComponentChildren;
}

/** Goes straight on to the table. Where it cannot, it shows its `children`. */
export function NoticeLink({ table, password, children }: Props) {
  const t = useT();
  const [stopped, setStopped] = useState(false);
  useEffect(() => {
    arrive(currentRoute().fragment, password)
      .catch(() => false)
      .then((arrived) => (arrived ? go(table, "replaceState") : setStopped(true)));
  }, []);
  return stopped ? children : <p role="status">{t("table.connecting")}</p>;
}
