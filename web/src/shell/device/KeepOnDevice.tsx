import { useState } from "preact/hooks";
import { fileUrl } from "../../api/address";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";

/** A server's way to the site that needs none. Nothing of that is fetched until it is followed. */
export function KeepOnDevice() {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <div class="reminder">
      <p>{t("keep.why")}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => setOpen(true)}>
          {t("keep.title")}
        </button>
      </div>
      {open && (
        <Sheet title={t("keep.title")} onClose={() => setOpen(false)}>
          <p>{t(isSecureContext ? "keep.help" : "keep.needs_https")}</p>
          {isSecureContext && (
            <div class="buttons">
              <a class="button primary" href={fileUrl("/device/")}>
                {t("keep.go")}
              </a>
            </div>
          )}
        </Sheet>
      )}
    </div>
  );
}
