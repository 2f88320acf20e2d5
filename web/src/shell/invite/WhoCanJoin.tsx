import { useEffect, useRef, useState } from "preact/hooks";
import { isThroughTunnel } from "../../api/address";
import { identity, post } from "../../api/client";
import type { components } from "../../api/schema";
import { useT } from "../../i18n/texts";
import { Confirm } from "../../kit/Confirm";
import { classes } from "../../kit/classes";
import { ProblemLine } from "../Problem";
import { useAction, useFetched } from "../requests";
import { FriendsAbroad } from "./FriendsAbroad";
import { useTunnel } from "./useTunnel";
import "./invite.css";

const LOOK_MS = 5000;

type Network = components["schemas"]["Network"];

interface Watched extends Network {
  /** How often `admits` has changed, for whatever must then be fetched again. */
  changes: number;
  refresh(): void;
}

/** Whom the server lets in. It is asked again and again, since a sleep ends the host's welcome. */
export function useNetwork(): Watched | null {
  const [version, setVersion] = useState(0);
  const network = useFetched<Network>("/app/network", version);
  const refresh = () => setVersion((last) => last + 1);
  const mayChange = network?.can_change || network?.admits === "known";
  useEffect(() => {
    if (!mayChange) return;
    const timer = setInterval(() => document.hidden || refresh(), LOOK_MS);
    return () => clearInterval(timer);
  }, [mayChange]);
  const seen = useRef({ admits: network?.admits, changes: 0 }).current;
  if (seen.admits && seen.admits !== network?.admits) seen.changes += 1;
  seen.admits = network?.admits;
  return network && { ...network, changes: seen.changes, refresh };
}

/** For the home page of the server's own computer. */
export function HostsNetwork() {
  const network = useNetwork();
  const tunnel = useTunnel(network?.can_tunnel);
  return (
    <>
      {network?.can_change && <WhoCanJoin {...network} />}
      {tunnel && <FriendsAbroad tunnel={tunnel} showsLink />}
    </>
  );
}

export function WhoCanJoin({ admits, can_change, refresh }: Watched) {
  const t = useT();
  const { busy, error, run } = useAction();
  const [closing, setClosing] = useState(false);
  const admit = (whom: Network["admits"]) =>
    run(() => post("/app/network", { admits: whom }).finally(refresh));
  const isOpen = admits === "anyone";
  if (admits === "nobody" || isThroughTunnel() || (isOpen && !can_change)) return null;
  return (
    <section class="who-can-join" aria-label={t("network.title")}>
      <p role="status">{t(isOpen ? "network.anyone" : "network.known")}</p>
      {can_change ? (
        <div class="buttons">
          {identity() && (
            <button
              type="button"
              class={classes("button", !isOpen && "primary")}
              disabled={busy}
              onClick={() => admit(isOpen ? "known" : "anyone")}
            >
              {t(isOpen ? "network.no_newcomers" : "invite.let_friends_join")}
            </button>
          )}
          <button type="button" class="button" disabled={busy} onClick={() => setClosing(true)}>
            {t("network.close")}
          </button>
        </div>
      ) : (
        <p class="soft">{t("network.ask")}</p>
      )}
      {error ? <ProblemLine error={error} /> : null}
      {closing && (
        <Confirm
          question={t("network.close.question")}
          yes={t("network.close")}
          onYes={() => admit("nobody")}
          onClose={() => setClosing(false)}
        >
          <p>{t("network.close.help")}</p>
        </Confirm>
      )}
    </section>
  );
}
