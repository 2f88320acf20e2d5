import type { ComponentChildren } from "preact";
import { useT } from "../i18n/texts";
import "./rule.css";

/** A section of a rules page, from the texts `rules.<id>.title` and `rules.<id>`. */
export function Rule({ id, children }: { id: string; children?: ComponentChildren }) {
  const t = useT();
  return (
    <section class="rule">
      <h3>{t(`rules.${id}.title`)}</h3>
      {t(`rules.${id}`)
        .split("\n")
        .map((line) => (
          <p key={line}>
            {line.replace("[ours]", "")}
            {line.includes("[ours]") && <span class="ours">{t("rules.ours")}</span>}
          </p>
        ))}
      {children}
    </section>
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
