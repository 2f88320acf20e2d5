import { useState } from "preact/hooks";
import { get } from "../../api/client";
import { Refused } from "../../api/refused";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { LineForm } from "../LineForm";
import { isInstalled } from "./installing";
import { linkIn, routeOf } from "./pasted";

/** A home-screen app has no address bar, and an iPhone opens every link in Safari instead. */
export function PasteLink() {
  const t = useT();
  const [elsewhere, setElsewhere] = useState<URL | null>(null);
  if (!isInstalled()) return null;
  const follow = async (text: string) => {
    const link = linkIn(text);
    if (!link) throw new Refused({ status: 400, key: "paste_link.not_a_link", args: {} });
    if (link.origin === location.origin || (await isTableHere(link))) openHere(link);
    else setElsewhere(link);
  };
  return (
    <section>
      <LineForm
        label={t("paste_link.label")}
        action={t("paste_link.open")}
        field={{ inputMode: "url", autocapitalize: "off", autocomplete: "off" }}
        onLine={follow}
      />
      {elsewhere && (
        <Sheet title={t("paste_link.elsewhere.title")} onClose={() => setElsewhere(null)}>
          <p style="overflow-wrap: anywhere">
            {t("paste_link.elsewhere", { host: elsewhere.host })}
          </p>
          <div class="buttons">
            <a class="button" href={elsewhere.href}>
              {t("paste_link.go_there")}
            </a>
            <button type="button" class="button primary" onClick={() => openHere(elsewhere)}>
              {t("paste_link.open_here")}
            </button>
          </div>
        </Sheet>
      )}
    </section>
  );
}

/** A link may have been made under another of this server's addresses. */
async function isTableHere({ pathname }: URL): Promise<boolean> {
  const id = /^\/(?:t|replay|screen)\/([\w-]+)$/.exec(pathname)?.[1];
  if (!id) return false;
  return get(`/tables/${id}`).then(
    () => true,
    () => false,
  );
}

/** The page starts afresh, since that is when it reads an invitation's key. */
function openHere(link: URL): void {
  history.pushState(null, "", routeOf(link));
  location.reload();
}
