import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../api/stored";
import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import { useTable } from "../../kit/table";
import { useGame } from "../games";
import { useSetting } from "../settings";
import type { Frame } from "../table/playback";
import "./lesson.css";

const READING_MS = 7000;
const LEARNT = "learnt";

const learnt = () => recall<string[]>(LEARNT) ?? [];
const learn = (lesson: string) => remember(LEARNT, [...new Set([...learnt(), lesson])]);
export const forgetLessons = () => remember(LEARNT, []);

interface Pending {
  id: string;
  /** An event is soon over, so its lesson waits its turn. That of a decision comes up again. */
  ofAnEvent: boolean;
}

/**
 * One rule at a time, when it first matters, in room of its own. The last one stays until it is
 * tapped, so that the board does not grow and shrink under the player's thumb.
 */
export function Lesson({ frame: { view, event } }: { frame: Frame }) {
  const t = useT();
  const { facts, module } = useGame();
  const { seat, legal, over } = useTable();
  const [wanted] = useSetting("lessons");
  const [queue, setQueue] = useState<Pending[]>([]);
  const [read, setRead] = useState<string | null>(null);
  const current = wanted && !over ? queue[0]?.id : undefined;
  const more = queue.length > 1;

  const known = learnt();
  const due = (wanted && seat !== null ? (module.lessons?.(view, event, legal) ?? []) : []).filter(
    (id) => !known.includes(`${facts.id}.${id}`),
  );
  useEffect(() => {
    setQueue((before) => {
      const all = [
        ...before.filter(({ ofAnEvent }, place) => !place || ofAnEvent),
        ...due.map((id) => ({ id, ofAnEvent: event !== null })),
      ];
      return all.filter(({ id }, place) => all.findIndex((each) => each.id === id) === place);
    });
  }, [due.join()]);

  const next = () => {
    learn(`${facts.id}.${current}`);
    setQueue((before) => before.filter(({ id }) => id !== current));
  };
  useEffect(() => {
    if (!current) return;
    const timer = setTimeout(() => {
      learn(`${facts.id}.${current}`);
      setRead(current);
    }, READING_MS);
    return () => clearTimeout(timer);
  }, [current]);
  useEffect(() => {
    if (more && read === current) next();
  });

  return (
    <div class="lessons" aria-live="polite">
      {current && (
        <button key={current} type="button" class="lesson" onClick={next}>
          <Icon name="cap" />
          <span>{module.lessonText?.(current, view, t) ?? t(`lesson.${current}`)}</span>
          <Icon name={more ? "forward" : "close"} label={t("lesson_dismiss")} />
        </button>
      )}
    </div>
  );
}
