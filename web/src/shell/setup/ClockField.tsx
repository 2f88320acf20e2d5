import { useT } from "../../i18n/texts";
import { spanInWords } from "../../kit/Clock";
import { Menu } from "./Field";

const SPANS = [15, 30, 60, 120, 300, 3600, 8 * 3600, 86_400, 3 * 86_400, 7 * 86_400];

export function ClockField(props: {
  seconds: number | null;
  onChange(seconds: number | null): void;
}) {
  const t = useT();
  return (
    <Menu
      label={t("setup.clock")}
      help={props.seconds ? t("setup.clock.help") : undefined}
      value={String(props.seconds ?? "")}
      choices={[
        ["", t("setup.clock.none")],
        ...SPANS.map((span): [string, string] => [String(span), spanInWords(span, t)]),
      ]}
      onChange={(value) => props.onChange(Number(value) || null)}
    />
  );
}
