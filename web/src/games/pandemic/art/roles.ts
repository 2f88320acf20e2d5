/** Each role's pawn. An emblem is strokes about the origin, in a box 24 wide. */
export const ROLES: Record<string, { colour: string; emblem: string }> = {
  medic: { colour: "#d9480f", emblem: "M0-8v16M-8 0h16" },
  engineer: { colour: "#2b8a3e", emblem: "M-9 6h18M-7 6v-3a7 7 0 0114 0v3M0-7v7" },
  researcher: { colour: "#8d5524", emblem: "M-2-8a6 6 0 100 12 6 6 0 000-12M3 3l5 5" },
  dispatcher: { colour: "#c2259b", emblem: "M-8-4h15l-4-4M8 4h-15l4 4" },
  scientist: { colour: "#5f6b7a", emblem: "M-3-8v6l-5 10h16l-5-10v-6z" },
  planner: { colour: "#0b8598", emblem: "M-6 9v-17h13l-3 4.5 3 4.5h-13" },
  specialist: { colour: "#6741d9", emblem: "M0-9l8 3c0 8-3 12-8 15-5-3-8-7-8-15z" },
};
