import { useState } from "preact/hooks";
import { post } from "../../api/client";
import type { Invitation } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { ActionButton } from "../ActionButton";
import { LinkWithQr } from "../invite/Invite";
import { isBigScreen } from "./useSession";

export function PersonalLink() {
  const t = useT();
  const [invitation, setInvitation] = useState<Invitation | null>(null);
  const make = () => post<Invitation>("/app/me/link").then(setInvitation);
  if (isBigScreen()) return null;
  return (
    <>
      <ActionButton action={make}>{t("link.make")}</ActionButton>
      {invitation && (
        <Sheet title={t("link.make")} onClose={() => setInvitation(null)}>
          <LinkWithQr
            invitation={invitation}
            label={t("link.label")}
            picture={t("link.qr")}
            help={t("link.help")}
            onOpened={make}
          />
        </Sheet>
      )}
    </>
  );
}
