import type { ComponentChildren } from "preact";
import type { Chair } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { GameCover } from "../games";
import { seatNames } from "../names";
import { Link } from "../router";
import { useTitles } from "../site";

interface Props {
  href: string;
  game: string;
  chairs: Chair[];
  /** Seconds since 1970. */
  at: number;
  note?: string;
  urgent: boolean;
  /** A button beside the line. */
  action?: ComponentChildren;
  /** The badge. */
  children: ComponentChildren;
}

export function TableLine({ href, game, chairs, at, note, urgent, action, children }: Props) {
  const t = useT();
  const when = new Date(at * 1000).toLocaleString(t.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <li>
      <Link class="my-table" href={href}>
        <GameCover id={game} />
        <span class="my-table-text">
          <strong>{useTitles()(game)}</strong>
          <span class={classes("badge", urgent && "urgent")}>{children}</span>
          <span class="soft">{t.list(seatNames(chairs, t))}</span>
          <span class="soft">{note ? `${when} · ${note}` : when}</span>
        </span>
      </Link>
      {action}
    </li>
  );
}
