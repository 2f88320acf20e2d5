import { useLayoutEffect, useState } from "preact/hooks";
import { device } from "../api/device";
import { recall } from "../api/stored";
import { setTransport } from "../api/transport";
import { inLanguage } from "../i18n/format";
import { preferredLanguage } from "../i18n/language";
import { translator } from "../i18n/texts";
import { App } from "../shell/App";
import logo from "../shell/logo.svg";
import standIn from "../shell/me/stand-in/texts.json";
import shellTexts from "../shell/texts.json";
import type { Progress } from "./keeping";
import { type Obstacle, startTables } from "./starting";
import texts from "./texts.json";
import "./device.css";

const MEGABYTE = 1e6;
const HOPELESS: Obstacle[] = ["insecure", "unable"];

function words() {
  const language = preferredLanguage();
  const templates = inLanguage({ ...shellTexts, ...standIn, ...texts }, language);
  return translator({ language, templates, names: [] });
}

/** The pages, once the site is on the device; until then, how far it has come or what stops it. */
export function Device() {
  const t = words();
  const [progress, setProgress] = useState<Progress | null>(null);
  const [isKept, setKept] = useState(false);
  const [stop, setStop] = useState<{ obstacle: Obstacle; detail?: string } | null>(null);
  const [isStoring, setStoring] = useState(true);
  useLayoutEffect(() => {
    document.documentElement.lang = t.language;
    const pace = recall<number>("device.pace") ?? 1;
    const tables = startTables(pace, {
      progress: setProgress,
      kept: () => setKept(true),
      stopped: (obstacle, detail) => setStop({ obstacle, detail }),
      storing: setStoring,
    });
    setTransport(device(tables, pace, () => words()("name.stand_in")));
  }, []);

  if (isKept && !stop) {
    return (
      <>
        {!isStoring && (
          <aside class="notice">
            <p role="alert">{t("device.not_storing")}</p>
          </aside>
        )}
        <App rewordings={texts} />
      </>
    );
  }
  const megabytes = (bytes: number) => (bytes / MEGABYTE).toFixed(1);
  return (
    <main class="page narrow starting-up">
      <img src={logo} alt="" />
      <h1>{t("app.name")}</h1>
      {stop ? (
        <>
          <p role="alert">{t(`device.stop.${stop.obstacle}`)}</p>
          {!HOPELESS.includes(stop.obstacle) && (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {t(stop.obstacle === "other_tab" ? "device.play_here" : "device.again")}
            </button>
          )}
          {stop.obstacle === "failed" && <pre class="soft">{stop.detail}</pre>}
        </>
      ) : (
        progress && (
          <>
            <label>
              {t("device.fetching")}
              <progress value={progress.done} max={progress.total} />
            </label>
            <p class="soft">
              {megabytes(progress.done)} / {megabytes(progress.total)} MB
            </p>
          </>
        )
      )}
    </main>
  );
}
