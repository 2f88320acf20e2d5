import { BASE } from "./base";
import { BASIC } from "./basic";
import { INTRIGUE } from "./intrigue";
import { PROSPERITY } from "./prosperity";
import { SEASIDE } from "./seaside";

export const ART = { ...BASIC, ...BASE, ...INTRIGUE, ...SEASIDE, ...PROSPERITY };
