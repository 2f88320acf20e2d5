import { useState } from "preact/hooks";
import { post } from "../../api/client";
import { useT } from "../../i18n/texts";
import { ProblemLine } from "../Problem";
import { useAction, useFetched } from "../requests";
import { Checkbox } from "../setup/Field";
import type { Listing } from "./types";

/** For the host, in the waiting room. */
export function ListTable({ table }: { table: string }) {
  const t = useT();
  const path = `/app/tables/${table}/listing`;
  const stored = useFetched<Listing>(path);
  const [chosen, setChosen] = useState<boolean | null>(null);
  const { error, run } = useAction();
  const choose = async (listed: boolean) => {
    setChosen(listed);
    await post(path, { listed }).catch((error) => {
      setChosen(!listed);
      throw error;
    });
  };
  return (
    <>
      <Checkbox
        label={t("club.list")}
        help={t("club.list.help")}
        checked={chosen ?? stored?.listed ?? false}
        onChange={(listed) => run(() => choose(listed))}
      />
      <ProblemLine error={error} />
    </>
  );
}
