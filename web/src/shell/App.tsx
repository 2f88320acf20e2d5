import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ON_DEVICE } from "../api/host";
import { startSession } from "../api/session";
import { remember } from "../api/stored";
import type { GameFacts, TextBook } from "../api/types";
import { inLanguage, type TextFile } from "../i18n/format";
import { type Language, preferredLanguage } from "../i18n/language";
import { Texts, useT } from "../i18n/texts";
import { usePush } from "./alerts/push";
import { useUsher } from "./club/usher";
import { GameScope } from "./games";
import { UninvitedPage } from "./invite/UninvitedPage";
import { LinkPage } from "./me/LinkPage";
import { Notices } from "./me/Notices";
import standIn from "./me/stand-in/texts.json";
import { useSession } from "./me/useSession";
import { PasswordPage } from "./PasswordPage";
import { NoticePage } from "./Problem";
import { ClubPage, Home, MePage, OwnerPage, ReplayPage, SetUp } from "./pages";
import { RulesPage } from "./RulesPage";
import { useFetched } from "./requests";
import { usePath } from "./router";
import { SiteContext, useSite } from "./site";
import { TablePage } from "./table/TablePage";
import { useShellTexts } from "./wording";
import { WorkshopPage } from "./workshop/WorkshopPage";

/** `rewordings` replace texts of the same keys. */
export function App({ rewordings = {} }: { rewordings?: TextFile }) {
  const [language, setLanguage] = useState(preferredLanguage);
  const path = usePath();
  const { ready, locked, uninvited, epoch } = useSession();
  const isShutOut = locked || uninvited;
  useLayoutEffect(() => startSession(Object.values(standIn["name.stand_in"])), []);
  const games = useFetched<GameFacts[]>(ready && !isShutOut ? "/app/games" : null);
  const book = useFetched<TextBook>(`/app/texts/${language}`);
  const shell = useShellTexts(language);
  const templates = useMemo(
    () => ({ ...book?.common, ...shell, ...inLanguage(rewordings, language) }),
    [book, shell, language],
  );
  useEffect(() => {
    document.documentElement.lang = language;
    remember("app_language", language); // for public/unreachable.html
  }, [language]);
  usePush(language);
  useUsher();
  if (!(games || isShutOut) || !book || !shell) return null;

  const chooseLanguage = (chosen: Language) => {
    remember("language", chosen);
    setLanguage(chosen);
  };
  return (
    <SiteContext.Provider value={{ games: games ?? [], book, chooseLanguage }}>
      <Texts language={language} templates={templates}>
        <Notices />
        {locked ? (
          <PasswordPage />
        ) : uninvited ? (
          <UninvitedPage />
        ) : (
          <Page key={epoch} path={path} />
        )}
      </Texts>
    </SiteContext.Provider>
  );
}

function Page({ path }: { path: string }) {
  const t = useT();
  const [, kind, id = ""] = path.split("/");
  const game = useSite().games.find((each) => each.id === id);
  if (!kind) return <Home />;
  if (!ON_DEVICE && /^\/(club$|season\/|(screen\/)?e\/)/.test(path))
    return <ClubPage path={path} />;
  if (kind === "t") return <TablePage key={id} id={id} />;
  if (kind === "screen") return <TablePage key={`screen ${id}`} id={id} screen />;
  if (kind === "replay") return <ReplayPage key={id} id={id} />;
  if (kind === "me") return <MePage />;
  if (kind === "link" || kind === "key") return <LinkPage way={kind} />;
  if (kind === "owner") return <OwnerPage />;
  if (!game) return <NoticePage text={t("no_game")} />;
  return (
    <GameScope key={id} game={game}>
      {kind === "rules" ? <RulesPage /> : kind === "workshop" ? <WorkshopPage /> : <SetUp />}
    </GameScope>
  );
}
