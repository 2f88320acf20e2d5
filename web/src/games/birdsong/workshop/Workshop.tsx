import { useT } from "../../../i18n/texts";
import { IconButton } from "../../../kit/Icon";
import { useGame } from "../../../shell/games";
import { useRoute } from "../../../shell/router";
import { TopBar } from "../../../shell/TopBar";
import { BenchContext, useNewBench } from "./bench";
import { Editor } from "./edit/Editor";
import { Playtest } from "./playtest/Playtest";
import { Print } from "./print/Print";
import { ShelfContext, useNewShelf } from "./versions/shelf";
import { useTitle } from "./versions/Title";

export function Workshop() {
  const bench = useNewBench();
  const shelf = useNewShelf();
  return (
    <BenchContext.Provider value={bench}>
      <ShelfContext.Provider value={shelf}>
        <Room undo={bench.undo} redo={bench.redo} />
      </ShelfContext.Provider>
    </BenchContext.Provider>
  );
}

/** Playtest and Print have addresses of their own, so that the browser's Back leaves them. */
function Room({ undo, redo }: { undo?(): void; redo?(): void }) {
  const t = useT();
  const { id } = useGame().facts;
  const { query } = useRoute();
  const title = useTitle();
  if (query === "playtest" || query === "print") {
    return (
      <>
        <TopBar title={t(`workshop.${query}`)} note={title} back={`/workshop/${id}`} />
        {query === "print" ? <Print /> : <Playtest />}
      </>
    );
  }
  return (
    <>
      <TopBar title={t("workshop.title")} note={t("title")} back={`/new/${id}`}>
        <IconButton
          icon="undo"
          label={t("workshop.undo")}
          disabled={!undo}
          onClick={() => undo?.()}
        />
        <IconButton
          icon="redo"
          label={t("workshop.redo")}
          disabled={!redo}
          onClick={() => redo?.()}
        />
      </TopBar>
      <Editor />
    </>
  );
}
