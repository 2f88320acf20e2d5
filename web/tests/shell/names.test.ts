import { expect, test } from "vitest";
import { translator } from "../../src/i18n/texts";
import { seatNames } from "../../src/shell/names";

test("bots and namesakes are numbered, but free seats are not", () => {
  const templates = { "seat.bot": "Bot", "seat.free": "Free" };
  const t = translator({ language: "en", names: [], templates });
  const person = (name: string | null) => ({ name, bot: null });
  const bot = { name: null, bot: "heuristic" };
  const chairs = [person("Ada"), bot, person(null), person("Bo"), bot, person("Ada"), person(null)];
  expect(seatNames(chairs, t)).toEqual(["Ada 1", "Bot 1", "Free", "Bo", "Bot 2", "Ada 2", "Free"]);
});
