import { post } from "../../../../api/client";
import { useT } from "../../../../i18n/texts";
import { Sheet } from "../../../../kit/Sheet";
import { ActionButton } from "../../../../shell/ActionButton";
import { useGame } from "../../../../shell/games";
import { ProblemLine } from "../../../../shell/Problem";
import { useAction } from "../../../../shell/requests";
import { useTextFile } from "../../../../shell/upload/useTextFile";
import { HOUSE, useBench, useReader } from "../bench";
import { readFile, readPasted } from "./sharing";
import { type Shelved, useShelf } from "./shelf";
import { useOpening } from "./useOpening";

const LARGEST_KB = 64;

export function VersionsSheet({ onClose }: { onClose(): void }) {
  const t = useT();
  const { versions } = useShelf();
  const read = useReader();
  const { open, question } = useOpening(onClose);
  const { busy, error, run } = useAction();
  const openShelved = ({ key, name, options }: Shelved) =>
    run(async () => {
      const { design, changes } = await read(options);
      open({ design: { ...design, name: key === HOUSE ? "" : name }, changes }, true);
    });
  const openText = (text: string) =>
    run(async () => open(await read(readFile(readPasted(text))), false));
  const file = useTextFile(LARGEST_KB, openText);
  const paste = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    openText(String(new FormData(event.currentTarget).get("pasted")));
  };
  return (
    <Sheet title={t("workshop.versions")} onClose={onClose}>
      <ul class="workshop-versions">
        {versions.map((each) => (
          <li key={each.key}>
            <button type="button" class="button" disabled={busy} onClick={() => openShelved(each)}>
              {each.name}
              {!each.isSaved && <span class="soft">{t(`workshop.version.${each.key}.help`)}</span>}
            </button>
            {each.isSaved && <Forget name={each.name} />}
          </li>
        ))}
      </ul>
      {!versions.some(({ isSaved }) => isSaved) && (
        <p class="soft">{t("workshop.versions.none")}</p>
      )}
      <h3>{t("workshop.open.from")}</h3>
      <label class="button file-button">
        {t("upload.choose")}
        <input class="unseen" type="file" disabled={busy} onChange={file.onFile} />
      </label>
      <form class="name-form" onSubmit={paste}>
        <label>
          {t("workshop.open.paste")}
          <textarea class="input" name="pasted" rows={2} required spellcheck={false} />
        </label>
        <button type="submit" class="button" disabled={busy}>
          {t("workshop.open")}
        </button>
      </form>
      <div class="workshop-said">
        <ProblemLine error={file.error ?? error} />
      </div>
      {file.question}
      {question}
    </Sheet>
  );
}

function Forget({ name }: { name: string }) {
  const t = useT();
  const game = useGame().facts.id;
  const { design, unkeep } = useBench();
  const { refresh } = useShelf();
  const forget = async () => {
    await post("/app/me/forget-rules", { game, name });
    if (design.name === name) unkeep();
    refresh();
  };
  return (
    <ActionButton action={forget} confirm={t("saved.forget.confirm", { name })}>
      {t("workshop.delete")}
      <span class="unseen"> {name}</span>
    </ActionButton>
  );
}
