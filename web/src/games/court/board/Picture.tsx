import { useMemo } from "preact/hooks";
import { DieFace } from "../../../kit/Die";

const PART = /\[[^\]]*\]|./gu;
// Each group has a sign as well as a colour.
const GROUPS: Record<string, [colour: string, sign: string]> = {
  a: ["#c0261c", "M26 38h48M26 62h48"],
  b: ["#1f5fb0", "M38 26v48M62 26v48"],
  c: ["#1c7a45", "M24 56l32-32M44 76l32-32"],
};
// Drawn, since few fonts agree on them.
const SIGNS: Record<string, string> = {
  "+": "M8 50h54M35 23v54",
  "/": "M48 20L22 80",
  "↻": "M60 62A27 27 0 1156 32M60 12v24H38",
  "↑": "M35 86V18M12 40l23-24 23 24",
  "→": "M6 50h54M38 26l24 24-24 24",
  "⇄": "M6 32h54L44 16M64 68H10l16 16",
  "≥": "M14 18l44 20-44 20M14 82h44",
};

/** A cost or a power in the shorthand of `cast.ts`, as high as the text around it. */
export const Picture = ({ of }: { of: string }) => useMemo(() => draw(of), [of]);

function draw(of: string) {
  let width = 0;
  const place = (step: number) => {
    width += step;
    return `translate(${width - step})`;
  };
  const letter = (sign: string) =>
    SIGNS[sign] ? (
      <path key={width} transform={place(76)} d={SIGNS[sign]} stroke="currentColor" />
    ) : (
      <text key={width} transform={place(66)} x="33" y="88" fill="currentColor">
        {sign}
      </text>
    );
  const parts = (of.match(PART) ?? []).map((part) => {
    if (part === " ") return <g key={width} transform={place(30)} />;
    if (part.startsWith("[")) return [...part.slice(1, -1)].map(letter);
    const [colour, sign] = GROUPS[part] ?? [];
    return (
      <g key={width} transform={place(108)}>
        {colour ? (
          <rect x="4" width="100" height="100" rx="19" fill={colour} />
        ) : (
          <>
            <DieFace face={Number(part) || 0} transform="translate(4)" />
            <rect x="6" y="2" width="96" height="96" rx="18" stroke="#5b4c38" stroke-width="6" />
          </>
        )}
        {sign && <path d={sign} transform="translate(4)" stroke="#fff" />}
        {part === "?" && (
          <text x="54" y="84" font-size="92" fill="#26201a">
            ?
          </text>
        )}
      </g>
    );
  });
  return (
    <svg
      class="court-picture"
      viewBox={`0 0 ${width} 100`}
      style={{ width: `${width / 100}em` }}
      aria-hidden="true"
    >
      {parts}
    </svg>
  );
}
