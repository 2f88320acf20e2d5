import type { GameFacts } from "../../api/types";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { GameScope } from "../games";
import { Checkbox, Menu } from "../setup/Field";
import { RulesForm } from "../setup/RulesForm";
import type { Rules } from "../setup/rules";
import { useSite, useTitles } from "../site";

const MOST_ROUNDS = 10;

/** Some rounds of one game, under the same rules. */
export interface Part {
  game: string;
  rounds: number;
  size: number;
  duplicate: boolean;
  rules: Rules;
}

export const usualPart = (game: GameFacts, rounds: number): Part => ({
  game: game.id,
  rounds,
  size: game.default_players,
  duplicate: false,
  rules: { preset: Object.keys(game.presets)[0] ?? "", changes: {} },
});

const numbers = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, at): [string, string] => [
    String(least + at),
    String(least + at),
  ]);

interface Props {
  part: Part;
  /** The number of its first round. */
  first: number;
  mayDuplicate: boolean;
  onChange(part: Part): void;
  onRemove?(): void;
}

export function PartForm({ part, first, mayDuplicate, onChange, onRemove }: Props) {
  const t = useT();
  const { games } = useSite();
  const titleOf = useTitles();
  const game = games.find((each) => each.id === part.game);
  const edit = (change: Partial<Part>) => onChange({ ...part, ...change });
  const last = first + part.rounds - 1;
  if (!game) return null;
  return (
    <section class="panel">
      <div class="field">
        <h2>
          {last > first
            ? t("club.rounds_from", { first, last })
            : t("club.round", { number: first })}
        </h2>
        {onRemove && <IconButton icon="bin" label={t("club.remove_game")} onClick={onRemove} />}
      </div>
      <Menu
        label={t("club.game")}
        value={part.game}
        choices={games.map(({ id }) => [id, titleOf(id)])}
        onChange={(id) =>
          onChange(usualPart(games.find((each) => each.id === id) ?? game, part.rounds))
        }
      />
      <Menu
        label={t("club.rounds")}
        value={String(part.rounds)}
        choices={numbers(1, MOST_ROUNDS)}
        onChange={(rounds) => edit({ rounds: Number(rounds) })}
      />
      {game.min_players < game.max_players && (
        <Menu
          label={t("club.size")}
          value={String(part.size)}
          choices={numbers(game.min_players, game.max_players)}
          onChange={(size) => edit({ size: Number(size) })}
        />
      )}
      {mayDuplicate && (
        <Checkbox
          label={t("club.duplicate")}
          help={t("club.duplicate.help")}
          checked={part.duplicate}
          onChange={(duplicate) => edit({ duplicate })}
        />
      )}
      {game.options.length > 0 && (
        <details class="club-rules">
          <summary>{t("club.change_rules")}</summary>
          <GameScope key={game.id} game={game}>
            <RulesForm
              rules={part.rules}
              players={part.size}
              hasBots={false}
              onChange={(rules) => edit({ rules })}
            />
          </GameScope>
        </details>
      )}
    </section>
  );
}
