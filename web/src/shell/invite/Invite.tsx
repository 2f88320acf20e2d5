import { useEffect, useState } from "preact/hooks";
import { currentRoute, invitationKey, routeUrl } from "../../api/address";
import { get, identity, post } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import type { Invitation } from "../../api/types";
import { useT } from "../../i18n/texts";
import { ActionButton } from "../ActionButton";
import { CopyField } from "../CopyField";
import { isBigScreen } from "../me/useSession";
import { useFetched } from "../requests";
import { FriendsAbroad } from "./FriendsAbroad";
import { useTunnel } from "./useTunnel";
import { useNetwork, WhoCanJoin } from "./WhoCanJoin";
import "./invite.css";

type Link = Invitation["links"][number];

interface InviteProps {
  /** Or a club night's id, with `of`. */
  table: string;
  of?: "tables" | "evenings";
  help?: string;
}

/** The table's link and QR code, under an address that a phone can reach. */
export function Invite({ table, of = "tables", help }: InviteProps) {
  const t = useT();
  const network = useNetwork();
  const tunnel = useTunnel(network?.can_tunnel);
  const changes = (network?.changes ?? 0) + (tunnel?.changes ?? 0);
  // A big screen shows only the key that the host chose to show, and not the one after it.
  const [revealedAt, setRevealedAt] = useState<number | null>(null);
  const screen = isBigScreen();
  const isRevealed = revealedAt === changes;
  const path = `/app/${of}/${table}/invitation?big_screen=${screen && !isRevealed}`;
  const invitation = useFetched<Invitation>(path, changes);
  useEffect(() => {
    // Nor does its address bar show the key with which it was let in.
    if (screen && invitationKey()) history.replaceState(null, "", routeUrl(currentRoute().path));
  }, []);
  const helpWith = ({ url, abroad }: Link) => {
    if (abroad) return t(url.includes("#") ? "abroad.help" : "abroad.help_no_key");
    return help ?? t(url.startsWith("https") ? "invite.help" : "invite.help_wifi");
  };
  return (
    invitation && (
      <div class="invite">
        <LinkWithQr
          key={invitation.links[0]?.url}
          invitation={invitation}
          label={t("invite.link")}
          picture={t("invite.qr")}
          help={helpWith}
          onOpened={() => network?.refresh()}
        />
        {(invitation.can_reveal || isRevealed) && (
          <button
            type="button"
            class="button"
            onClick={() => setRevealedAt(isRevealed ? null : changes)}
          >
            {t(isRevealed ? "abroad.conceal" : "abroad.reveal")}
          </button>
        )}
        {!help && network && <WhoCanJoin {...network} />}
        {tunnel && !screen && <FriendsAbroad tunnel={tunnel} />}
      </div>
    )
  );
}

/** For "tables/ID" or "evenings/ID". If this fails, its page offers it again, and says why. */
export async function openToNetwork(place: string): Promise<void> {
  const invitation = await get<Invitation>(`/app/${place}/invitation`).catch(() => null);
  if (invitation?.can_open) await post("/app/network").catch(() => null);
}

/** Addresses for other devices. The host's own browser may know the server only as localhost. */
export function useSharedUrl(table: string, withKey = false): (route: string) => string {
  const links = useFetched<Invitation>(ON_DEVICE ? null : `/app/tables/${table}/invitation`)?.links;
  const link = links?.find((each) => !each.abroad) ?? links?.[0];
  const { origin, hash } = link ? new URL(link.url) : { origin: location.origin, hash: "" };
  return (route) => origin + routeUrl(route) + (withKey ? hash : "");
}

interface Props {
  invitation: Invitation;
  label: string;
  picture: string;
  help: string | ((link: Link) => string);
  /** The server has been opened to the network, so there are links to be had now. */
  onOpened(): void;
}

export function LinkWithQr({ invitation, label, picture, help, onOpened }: Props) {
  const t = useT();
  const [chosen, setChosen] = useState(0);
  const link = invitation.links[chosen % invitation.links.length];
  const next = invitation.links[(chosen + 1) % invitation.links.length];
  const mayOpen = invitation.can_open && identity();
  const open = () => post("/app/network").then(onOpened);
  if (!link || !next) {
    return mayOpen ? (
      <div class="invite">
        <p>{t("invite.closed")}</p>
        <ActionButton primary action={open}>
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
      <p class="soft">{typeof help === "string" ? help : help(link)}</p>
      {invitation.links.length > 1 && (
        <button type="button" class="button" onClick={() => setChosen(chosen + 1)}>
          {t(wayTo(next, link))}
        </button>
      )}
      {mayOpen && invitation.links.every((each) => each.abroad) && (
        <ActionButton action={open}>{t("abroad.wifi_too")}</ActionButton>
      )}
    </div>
  );
}

function wayTo(next: Link, shown: Link): string {
  if (next.abroad) return "abroad.other_link";
  return shown.abroad ? "abroad.wifi_link" : "invite.other_address";
}
