import { useState } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { Confirm } from "../../../../kit/Confirm";
import { useBench, type Version } from "../bench";

/** Opens a version. If that would put away unsaved work, `question` asks first. */
export function useOpening(onOpened: () => void) {
  const t = useT();
  const bench = useBench();
  const [waiting, setWaiting] = useState<[Version, boolean] | null>(null);
  const goAhead = (version: Version, isKept: boolean) => {
    bench.open(version, isKept);
    onOpened();
  };
  const open = (version: Version, isKept: boolean) =>
    bench.isKept ? goAhead(version, isKept) : setWaiting([version, isKept]);
  const question = waiting && (
    <Confirm
      question={t("workshop.open.confirm")}
      yes={t("workshop.open.anyway")}
      onYes={() => goAhead(...waiting)}
      onClose={() => setWaiting(null)}
    >
      <p>{t("workshop.open.loss")}</p>
    </Confirm>
  );
  return { open, question };
}
