/** The table's options, which lie beside the design in the same forms. */
import { useT } from "../../../../i18n/texts";
import { useGame } from "../../../../shell/games";
import { OptionField } from "../../../../shell/setup/OptionField";
import { useBench } from "../bench";
import { NumberField } from "./Stepper";

export function Options({ names }: { names: string[] }) {
  const t = useT();
  const { rules, changes, choose } = useBench();
  const options = useGame().facts.options.filter(({ name }) => names.includes(name));
  return (
    <>
      {options.map((option) => {
        const { name, kind, least, most } = option;
        const onChange = (value: unknown) => choose({ [name]: value });
        return kind === "number" ? (
          <NumberField
            key={name}
            label={t(`option.${name}`)}
            help={t(`option.${name}.help`)}
            value={Number(rules.options[name])}
            least={least}
            most={most}
            isChanged={name in changes}
            onChange={onChange}
          />
        ) : (
          <OptionField
            key={name}
            option={option}
            values={rules.options}
            isEmpty={false}
            onChange={onChange}
          />
        );
      })}
    </>
  );
}

export function Players() {
  const t = useT();
  const { facts } = useGame();
  const { players, setPlayers } = useBench();
  return (
    <NumberField
      label={t("workshop.players")}
      value={players}
      least={facts.min_players}
      most={facts.max_players}
      onChange={setPlayers}
    />
  );
}
