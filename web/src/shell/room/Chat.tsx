import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { identity, signIn } from "../../api/client";
import type { Line } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Icon, IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { NameForm } from "../NameForm";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { type LiveTable, request } from "../table/useLiveTable";
import { useReadUpTo } from "./useReadUpTo";
import "./chat.css";

const REACTIONS: Record<string, string> = {
  nice: "👍",
  wow: "😮",
  oops: "😅",
  laugh: "😂",
  thinking: "🤔",
  thanks: "🙏",
};
const LONGEST_LINE = 500;
const BUBBLE_MS = 4000;

interface Props {
  live: LiveTable;
  readOnly?: boolean;
  onReacted?(): void;
}

export function Chat({ live, readOnly, onReacted }: Props) {
  const t = useT();
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const toTheEnd = () => lines.current?.scrollTo(0, lines.current.scrollHeight);
    queueMicrotask(toTheEnd); // after the dialog that it may be in has opened
  }, [live.chat]);
  // There can be thousands, and the table is drawn again at every frame.
  const said = useMemo(
    () => live.chat.map((line) => <Said key={line.seq} line={line} />),
    [live.chat],
  );
  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={lines} class="chat-lines" role="log" aria-label={t("chat.title")} tabIndex={0}>
        {said}
      </div>
      {!readOnly && <Composer live={live} onReacted={onReacted} />}
    </div>
  );
}

function Said({ line }: { line: Line }) {
  const t = useT();
  return (
    <p class={classes("said", line.mine && "mine")}>
      <bdi class="speaker">{line.spectator ? t("chat.spectator", line) : line.name}</bdi>{" "}
      <bdi>
        {line.reaction ? `${REACTIONS[line.text]} ${t(`reaction.${line.text}`)}` : line.text}
      </bdi>
    </p>
  );
}

function Composer({ live, onReacted }: Props) {
  const t = useT();
  const [text, setText] = useState("");
  const [named, setNamed] = useState(false);
  const { error, run } = useAction();
  if (!live.room.may_speak) return <p class="soft">{t("refuse.muted")}</p>;
  if (!named && !live.latest.seats.length && !identity()?.name) {
    const introduce = async (name: string) => {
      await signIn(name, name);
      live.connection.showToken();
      setNamed(true);
    };
    return <NameForm quiet action={t("chat.join")} onName={introduce} />;
  }

  const send = (event: Event) => {
    event.preventDefault();
    const clear = () => setText((typed) => (typed === text ? "" : typed));
    if (text.trim()) run(() => request(live, "say", { text }).then(clear));
  };
  return (
    <>
      <div class="reactions">
        {Object.entries(REACTIONS).map(([reaction, picture]) => (
          <button
            key={reaction}
            type="button"
            class="icon-button"
            aria-label={t(`reaction.${reaction}`)}
            title={t(`reaction.${reaction}`)}
            onClick={() => run(() => request(live, "say", { reaction }).then(onReacted))}
          >
            {picture}
          </button>
        ))}
      </div>
      <form class="chat-form" onSubmit={send}>
        <input
          class="input"
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          maxLength={LONGEST_LINE}
          enterkeyhint="send"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="icon-button" aria-label={t("chat.send")}>
          <Icon name="send" />
        </button>
      </form>
      <ProblemLine error={error} />
    </>
  );
}

interface ButtonProps {
  live: LiveTable;
  class?: string;
  /** The chat can be read without it. */
  inView?: boolean;
}

/** Opens the chat, counts what is unread, and shows each new line for a moment. */
export function ChatButton({ live, inView, ...props }: ButtonProps) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const latest = live.chat.at(-1);
  const [read, markRead] = useReadUpTo("chat", live.latest.id);
  const [faded, setFaded] = useState(latest);
  useEffect(() => {
    if (latest && (open || inView)) markRead(latest.seq);
    const timer = setTimeout(() => setFaded(latest), open ? 0 : BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [latest, open, inView]);
  const unread = live.chat.filter((line) => line.seq > read && !line.mine && !line.reaction).length;
  return (
    <>
      <span class={classes("chat-button", props.class)}>
        <IconButton
          icon="chat"
          label={t(unread ? "chat.unread" : "chat.title", { count: unread })}
          onClick={() => setOpen(true)}
        />
        {unread > 0 && (
          <span class="unread" aria-hidden="true">
            {unread}
          </span>
        )}
        <div class="bubble" aria-live="polite">
          {latest && latest !== faded && !open && <Said key={latest.seq} line={latest} />}
        </div>
      </span>
      {open && (
        <Sheet title={t("chat.title")} onClose={() => setOpen(false)}>
          <Chat live={live} onReacted={() => setOpen(false)} />
        </Sheet>
      )}
    </>
  );
}
