import { useState } from "preact/hooks";
import { routeUrl } from "../../api/address";
import { identity, post } from "../../api/client";
import type { Invitation } from "../../api/types";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { CopyField } from "../CopyField";
import { useFetched } from "../requests";
import { useNetwork, WhoCanJoin } from "./WhoCanJoin";
import "./invite.css";

/** The table's link and QR code, under an address that a phone can reach. */
export function Invite({ table, help }: { table: string; help?: string }) {
  const t = useT();
  const network = useNetwork();
  const path = `/app/tables/${table}/invitation`;
  const invitation = useFetched<Invitation>(path, network?.changes);
  const secure = invitation?.links[0]?.url.startsWith("https");
  return (
    invitation && (
      <div class="invite">
        <LinkWithQr
          invitation={invitation}
          label={t("invite.link")}
          picture={t("invite.qr")}
          help={help ?? t(secure ? "invite.help" : "invite.help_wifi")}
          onOpened={() => network?.refresh()}
        />
        {!help && network && <WhoCanJoin {...network} />}
      </div>
    )
  );
}

/** Addresses for other devices. The host's own browser may know the server only as localhost. */
export function useSharedUrl(table: string): (route: string) => string {
  const links = useFetched<Invitation>(`/app/tables/${table}/invitation`)?.links;
  const { origin } = links?.[0] ? new URL(links[0].url) : location;
  return (route) => origin + routeUrl(route);
}

interface Props {
  invitation: Invitation;
  label: string;
  picture: string;
  help: string;
  /** The server has been opened to the network, so there are links to be had now. */
  onOpened(): void;
}

export function LinkWithQr({ invitation, label, picture, help, onOpened }: Props) {
  const t = useT();
  const [chosen, setChosen] = useState(0);
  const link = invitation.links[chosen % invitation.links.length];
  if (!link) {
    return invitation.can_open && identity() ? (
      <div class="invite">
        <p>{t("invite.closed")}</p>
        <ActionButton primary action={() => post("/app/network").then(onOpened)}>
          {t("invite.let_friends_join")}
        </ActionButton>
      </div>
    ) : (
      <p>{t("invite.no_address")}</p>
    );
  }
  return (
    <div class="invite">
      <img src={link.qr} alt={picture} />
      <CopyField label={label} text={link.url} />
      <p class="soft">{help}</p>
      {invitation.links.length > 1 && (
        <button type="button" class="button" onClick={() => setChosen(chosen + 1)}>
          {t("invite.other_address")}
        </button>
      )}
    </div>
  );
}
