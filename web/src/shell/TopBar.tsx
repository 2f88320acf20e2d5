import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LANGUAGES, type Language } from "../i18n/language";
import { useT } from "../i18n/texts";
import { Icon } from "../kit/Icon";
import logo from "./logo.svg";
import { Link } from "./router";
import { useSite } from "./site";
import "./top-bar.css";

interface Props {
  title: string;
  /** Where the arrow leads. The home page has null, and shows the logo. */
  back?: string | null;
  /** Under the title, in small print. */
  note?: string;
  /** Before the title, in the browser's tab. */
  alert?: string;
  children?: ComponentChildren;
}

export function TopBar({ title, note, alert, back = "/", children }: Props) {
  const t = useT();
  const { chooseLanguage } = useSite();
  useLayoutEffect(() => {
    document.title = alert ? `● ${alert} · ${title}` : title;
  }, [title, alert]);
  return (
    <header class="top-bar">
      {back === null ? (
        <img class="logo" src={logo} alt="" />
      ) : (
        <Link class="icon-button" href={back} aria-label={t(back === "/" ? "home" : "back")}>
          <Icon name="back" />
        </Link>
      )}
      <h1>
        {title}
        {note && <small>{note}</small>}
      </h1>
      {children}
      <span class="icon-button language">
        <Icon name="globe" />
        <select
          class="over-icon"
          aria-label={t("language")}
          value={t.language}
          onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
        >
          {Object.entries(LANGUAGES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </span>
    </header>
  );
}
