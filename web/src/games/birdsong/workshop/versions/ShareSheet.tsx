import { useEffect, useMemo } from "preact/hooks";
import { routeUrl } from "../../../../api/address";
import { useT } from "../../../../i18n/texts";
import { Sheet } from "../../../../kit/Sheet";
import { CopyField } from "../../../../shell/CopyField";
import { useGame } from "../../../../shell/games";
import { changesIn, useBench } from "../bench";
import { Fault } from "../Fault";
import { writeFile, writeFragment } from "./sharing";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

export function ShareSheet({ onClose }: { onClose(): void }) {
  const t = useT();
  const { checked } = useBench();
  return (
    <Sheet title={t("workshop.share.title")} onClose={onClose}>
      {checked.error ? <Fault /> : <LinkAndFile />}
    </Sheet>
  );
}

function LinkAndFile() {
  const t = useT();
  const { facts } = useGame();
  const { design, rules } = useBench();
  const text = writeFile(rules.options.design, changesIn(facts, rules.options));
  const link = location.origin + routeUrl(`/workshop/${facts.id}#${writeFragment(text)}`);
  const file = useMemo(
    () => URL.createObjectURL(new Blob([text], { type: "application/toml" })),
    [text],
  );
  useEffect(() => () => URL.revokeObjectURL(file), [file]);
  const isLocal = THIS_COMPUTER.includes(location.hostname);
  return (
    <>
      <h3>{t("workshop.share.link")}</h3>
      <CopyField label={t("workshop.share.link")} text={link} />
      <p class="soft">{t(isLocal ? "workshop.share.link.local" : "workshop.share.link.help")}</p>
      <h3>{t("workshop.share.file")}</h3>
      <a class="button" href={file} download={`${design.name || facts.id}.toml`}>
        {t("workshop.share.download")}
      </a>
      <p class="soft">{t("workshop.share.file.help")}</p>
    </>
  );
}
