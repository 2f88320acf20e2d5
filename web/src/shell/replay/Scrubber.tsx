import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ReplayStep } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Icon, IconButton } from "../../kit/Icon";
import "./scrubber.css";

const BETWEEN_MOVES_MS = 450;
/** The events that a replay can jump to. */
const CHAPTERS = ["round", "turn", "new_deal"];
/** More ticks than this would run together. */
const MOST_TICKS = 30;

interface Props {
  steps: ReplayStep[];
  /** Where the player wants to be. */
  at: number;
  /** Where the board stands. */
  shown: number;
  /** The board has finished showing the move. */
  settled: boolean;
  onChange(at: number): void;
  children: ComponentChildren;
}

export function Scrubber({ steps, at, shown, settled, onChange, children }: Props) {
  const t = useT();
  const moves = steps.length - 1;
  const [wanted, setWanted] = useState(false);
  const running = wanted && at < moves;
  useEffect(() => {
    if (!running || !settled) return;
    const timer = setTimeout(() => onChange(at + 1), BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [running, settled, at]);
  const goTo = (next: number) => {
    setWanted(false);
    onChange(next);
  };
  const run = () => {
    if (at === moves) onChange(0);
    setWanted(!running);
  };
  const chapters = steps.flatMap(({ events }, at) => {
    const event = events.findLast(({ id }) => CHAPTERS.includes(id));
    const name = event ? t(`event.${event.id}`, event.args) : !at && t("replay.start");
    return at === moves ? [{ at, name: t("replay.end") }] : name ? [{ at, name }] : [];
  });
  const toChapter = (chapter?: { at: number }) => chapter && goTo(chapter.at);
  return (
    <nav class="scrubber" aria-label={t("replay.title")}>
      <div class="scrubber-track">
        <IconButton
          icon="skip"
          class="backwards"
          label={t("replay.previous_round")}
          keys="PageUp"
          disabled={at === 0}
          onClick={() => toChapter(chapters.findLast((each) => each.at < at))}
        />
        <div class="scrubber-slider">
          {chapters.length <= MOST_TICKS &&
            chapters.map((each) => <i key={each.at} style={{ "--share": each.at / moves }} />)}
          <input
            type="range"
            aria-label={t("replay.move")}
            min={0}
            max={moves}
            value={at}
            onInput={(event) => goTo(Number(event.currentTarget.value))}
          />
        </div>
        <IconButton
          icon="skip"
          label={t("replay.next_round")}
          keys="PageDown"
          disabled={at === moves}
          onClick={() => toChapter(chapters.find((each) => each.at > at))}
        />
      </div>
      <IconButton
        icon="back"
        label={t("replay.previous")}
        keys="ArrowLeft"
        disabled={at === 0}
        onClick={() => goTo(at - 1)}
      />
      <IconButton
        icon={running ? "pause" : "play"}
        label={t(running ? "replay.pause" : "replay.run")}
        keys="P"
        onClick={run}
      />
      <IconButton
        icon="forward"
        label={t("replay.next")}
        keys="ArrowRight"
        disabled={at === moves}
        onClick={() => goTo(at + 1)}
      />
      <span class="scrubber-count">
        <span>
          {shown}/{moves}
        </span>
        <Icon name="up" />
        <select
          class="over-icon"
          aria-label={t("replay.jump")}
          value={chapters.find((each) => each.at === at)?.at ?? ""}
          onChange={(event) => goTo(Number(event.currentTarget.value))}
        >
          <option value="" disabled>
            {t("replay.jump")}
          </option>
          {chapters.map((each) => (
            <option key={each.at} value={each.at}>
              {each.name}
            </option>
          ))}
        </select>
      </span>
      {children}
    </nav>
  );
}
