import type { components } from "../../api/schema";

type Shapes = components["schemas"];

export type ClubChoices = Shapes["ClubChoices"];
export type Evening = Shapes["EveningReport"];
export type EveningLine = Shapes["EveningLine"];
export type Group = Shapes["GroupReport"];
export type Listing = Shapes["Listing"];
export type NewEvening = Shapes["NewEvening"];
export type Noticeboard = Shapes["Noticeboard"];
export type Round = Shapes["RoundReport"];
export type Season = Shapes["SeasonReport"];
export type Spot = Shapes["Spot"];
export type Spreadsheet = Shapes["Spreadsheet"];
export type StandingLine = Shapes["StandingLine"];
