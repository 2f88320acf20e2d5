import type { Gap } from "../../../kit/frames";
import type { Event, View } from "../view";

export const GAPS: Gap<View, Event>[] = [
  { keys: ["for_sale", "affordable", "forgone"], why: "They say what may be done next." },
  { keys: ["phase"], after: ["keep"], why: "Whether a purchase is asked for." },
  {
    keys: ["mover", "phase", "kept", "just_kept", "may_roll", "used", "unbrought"],
    after: ["buy", "pass", "nothing", "beat", "tie", "fail"],
    why: "A turn's result stays on show until the next turn begins.",
  },
  { keys: ["starter", "last_of_round"], after: ["showdown"], why: "No round is shown any more." },
];
