import { useGame } from "../games";
import { SharedDevice } from "../room/SharedDevice";
import { LiveFrame } from "./LiveFrame";
import type { LiveTable } from "./useLiveTable";
import { usePlayback } from "./usePlayback";

interface Props {
  live: LiveTable;
  names: string[];
}

export function Playing({ live, names }: Props) {
  const { Secrets, isPlayedOpenly } = useGame().module;
  const shared = live.latest.seats.some((seat) => live.room.guests.includes(seat));
  // Where nobody has secrets, a shared device simply follows the turn.
  const secret = Secrets && !isPlayedOpenly?.(live.latest.view);
  const Table = shared && secret && !live.viewpoint.watch ? SharedDevice : OwnDevice;
  return <Table live={live} names={names} />;
}

function OwnDevice({ live, names }: Props) {
  const playback = usePlayback(live.inbox);
  return (
    playback.frame && (
      <LiveFrame
        live={live}
        source={live}
        names={names}
        playback={playback}
        frame={playback.frame}
      />
    )
  );
}
