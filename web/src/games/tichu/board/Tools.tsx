import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Icon } from "../../../kit/Icon";
import { useTable } from "../../../kit/table";
import { Sign } from "../art/drawings";
import type { AutoPass } from "./autoPass";
import { Button } from "./Button";
import { Seat } from "./Seat";
import { isInPlay, momentOf, type Shown } from "./shown";
import type { Choices } from "./useChoices";
import type { Moves } from "./useMoves";

interface Props {
  view: Shown;
  choices: Choices;
  moves: Moves;
  autoPass: AutoPass;
}

/** What a player may do at any moment. Only the first button comes and goes, so none moves. */
export function Tools({ view, choices, moves, autoPass }: Props) {
  const t = useT();
  const { replaying, say } = useTable();
  const seat = view.seat ?? 0;
  const mayCall = view.may_call[seat] && !(view.phase === "grand" && view.undecided.includes(seat));
  const toggleAutoPass = () => {
    say(t(autoPass.on ? "tool.auto_pass.off" : "tool.auto_pass.on"));
    autoPass.toggle();
  };
  return (
    <div class="tichu-tools">
      <Seat view={view} step={0} />
      {!replaying && (
        <>
          {mayCall && (
            <Button
              class="tichu-caller"
              keys="T"
              mark="tichu"
              onClick={() => moves.ask({ kind: "call", call: "tichu" })}
            >
              {t("tool.tichu")}
            </Button>
          )}
          <BombButton view={view} moves={moves} />
          <ArrangeButton choices={choices} />
          <Button class="tichu-tool" pressed={autoPass.on} onClick={toggleAutoPass}>
            {autoPass.on ? <Sign name="tick" /> : <Icon name="skip" />}
            {t("tool.auto_pass")}
          </Button>
        </>
      )}
    </div>
  );
}

function BombButton({ view, moves }: Pick<Props, "view" | "moves">) {
  const t = useT();
  const { say } = useTable();
  const { bombs, top } = view;
  const armed = !!top && bombs.some((bomb) => bomb.strength > top.strength);
  const tap = () => {
    if (!bombs.length) say(t("tool.no_bomb"));
    else if (!isInPlay(view)) say(t("refuse.nothing_to_bomb"));
    else moves.want({ kind: "bomb" }, t("tool.bomb"));
  };
  return (
    <Button
      class={classes("tichu-tool tichu-bomb", bombs.length > 0 && "held-bomb", armed && "armed")}
      keys="B"
      meaning={`bomb ${momentOf(view)}`}
      onClick={tap}
    >
      <Sign name="bomb" />
      {t("tool.bomb")}
      <span class="unseen">
        {t.list(bombs.map((bomb) => t(`meaning.${bomb.kind}`, { ...bomb })))}
      </span>
    </Button>
  );
}

function ArrangeButton({ choices }: Pick<Props, "choices">) {
  const t = useT();
  const tool = choices.picked.length ? "gather" : choices.canUnsort ? "unsort" : "sort";
  return (
    <Button
      class="tichu-tool"
      keys="S"
      onClick={tool === "gather" ? choices.group : choices.toggleSort}
    >
      <Sign name={tool} />
      {t(`tool.${tool}`)}
    </Button>
  );
}
