import type { ComponentChildren } from "preact";
import type { Args } from "../i18n/format";
import { useT } from "../i18n/texts";
import "./rule.css";

/** A section of a rules page, from the texts `rules.<id>.title` and `rules.<id>`. */
export function Rule(props: { id: string; args?: Args; children?: ComponentChildren }) {
  const { id, args, children } = props;
  const t = useT();
  return (
    <section class="rule">
      <h3>{t(`rules.${id}.title`)}</h3>
      {t(`rules.${id}`, args)
        .split("\n")
        .map((line) => (
          <Ruling key={line} line={line} />
        ))}
      {children}
    </section>
  );
}

/** A paragraph. "[ours]" in it marks it as our decision. */
export function Ruling({ line }: { line: string }) {
  const t = useT();
  return (
    <p>
      {line.replace("[ours]", "")}
      {line.includes("[ours]") && <span class="ours">{t("rules.ours")}</span>}
    </p>
  );
}

/** Pieces on a patch of felt. */
export function Figure({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="figure">
      <div class="figure-felt">{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
