import { useEffect, useState } from "preact/hooks";
import { useT } from "../../../../i18n/texts";
import { Confirm } from "../../../../kit/Confirm";
import { Sheet } from "../../../../kit/Sheet";
import { ProblemLine } from "../../../../shell/Problem";
import { useAction } from "../../../../shell/requests";
import { go, useRoute } from "../../../../shell/router";
import { useBench, useReader, type Version } from "../bench";
import { useCatalogue } from "../menu";
import { useDifferences } from "./Differences";
import { isFragment, readFile, readFragment } from "./sharing";

/** A design that has come by a link. It is shown first, since a link is followed unseen. */
export function Arrival() {
  const { path, fragment } = useRoute();
  const leave = () => go(path, "replaceState");
  return isFragment(fragment) ? <Offer key={fragment} fragment={fragment} onClose={leave} /> : null;
}

function Offer({ fragment, onClose }: { fragment: string; onClose(): void }) {
  const t = useT();
  const { isKept, open } = useBench();
  const read = useReader();
  const { error, run } = useAction();
  const [version, setVersion] = useState<Version | null>(null);
  const differences = useDifferences({ design: useCatalogue().design, changes: {} }, version);
  useEffect(() => {
    run(async () => setVersion(await read(readFile(readFragment(fragment)))));
  }, []);
  if (error) {
    return (
      <Sheet title={t("workshop.open.failed")} onClose={onClose}>
        <ProblemLine error={error} />
      </Sheet>
    );
  }
  return (
    version && (
      <Confirm
        question={t("workshop.open.shared", { name: version.design.name || t("workshop.unnamed") })}
        yes={t("workshop.open")}
        onYes={() => open(version, false)}
        onClose={onClose}
      >
        <ul class="workshop-offer">
          {differences.map(({ key, text }) => (
            <li key={key}>{text}</li>
          ))}
        </ul>
        {!isKept && <p class="problem">{t("workshop.open.loss")}</p>}
      </Confirm>
    )
  );
}
