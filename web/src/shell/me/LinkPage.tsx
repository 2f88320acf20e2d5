import { currentRoute } from "../../api/address";
import { signInWith } from "../../api/recovery";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { NoticeLink, noticedTable } from "../alerts/NoticeLink";
import { go } from "../router";
import { TopBar } from "../TopBar";
import { useSession } from "./useSession";

interface Props {
  /** What follows the `#`: a personal link's code, or a key that has been scanned. */
  way: "link" | "key";
  password?: string;
}

export function LinkPage({ way }: Props) {
  const t = useT();
  return (
    <>
      <TopBar title={t(`${way}.label`)} />
      <main class="page narrow">
        <FollowLink way={way} />
      </main>
    </>
  );
}

export function FollowLink({ way, password }: Props) {
  const table = way === "link" && noticedTable();
  const question = <AskToFollow way={way} password={password} />;
  if (!table) return question;
  return (
    <NoticeLink table={table} password={password}>
      {question}
    </NoticeLink>
  );
}

/** It waits for a tap: a link works once, and a chat app's preview must not use it up. */
function AskToFollow({ way, password }: Props) {
  const t = useT();
  const { name } = useSession();
  const follow = async () => {
    await signInWith(way, currentRoute().fragment, password);
    go(noticedTable() ?? "/", "replaceState");
  };
  return (
    <>
      <p>{t("link.arrived")}</p>
      {name && <p>{t("link.replaces", { name })}</p>}
      <ActionButton primary action={follow}>
        {t("link.follow")}
      </ActionButton>
    </>
  );
}
