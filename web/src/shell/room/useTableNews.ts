import { useEffect, useRef } from "preact/hooks";
import type { Happening, Update } from "../../api/types";
import { useT } from "../../i18n/texts";

/** Says what happens to the table itself. No board shows that, and a phone's log is out of sight. */
export function useTableNews(log: Happening[], update: Update, say: (text: string) => void): void {
  const t = useT();
  const told = useRef(update.seq);
  useEffect(() => {
    // A banner tells the seat's owner of a stand-in, and its button ends that.
    const hasBanner = ({ id, args }: Happening) =>
      /^table\.(stood_in|returned)/.test(id) && update.seats.includes(Number(args.seat));
    const news = log
      .filter((event) => event.seq > told.current)
      .filter((event) => event.id.startsWith("table.") && !hasBanner(event))
      .at(-1);
    if (!news) return;
    told.current = news.seq;
    say(t(`event.${news.id}`, news.args));
  }, [log]);
}
