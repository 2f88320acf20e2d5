import { isThroughTunnel } from "../../api/address";
import { useT } from "../../i18n/texts";
import { KeyButton, useLacksKey } from "../me/Key";
import type { Banner } from "../room/Banners";

/** For a friend abroad, whose browser will not know them at the tunnel's next address. */
export function useKeyBanner(isSeated: boolean): Banner[] {
  const t = useT();
  if (!(useLacksKey() && isSeated && isThroughTunnel())) return [];
  const buttons = <KeyButton label={t("key.get")} />;
  return [{ key: "key", topic: t("key.label"), text: t("abroad.keep_key"), buttons }];
}
