import { DieFace } from "../../../kit/Die";

const CURTAIN = "M0 0h92C84 50 58 84 26 100c8 18 12 38 12 60H0z";
const FOLDS = "M66 0C60 44 44 78 20 98M38 0c-2 40-10 72-24 96M16 104c4 18 5 36 4 56";

export function Cover() {
  return (
    <>
      <rect width="320" height="160" fill="#35204f" />
      <circle cx="160" cy="62" r="96" fill="#472b69" />
      <circle cx="160" cy="62" r="62" fill="#5a3784" />
      {["", "matrix(-1 0 0 1 320 0)"].map((side) => (
        <g key={side} transform={side || undefined}>
          <path d={CURTAIN} fill="#a82229" />
          <path d={FOLDS} fill="none" stroke="#7d151d" stroke-width="4" />
          <path d="M0 96l30 4" stroke="#f4c13d" stroke-width="6" stroke-linecap="round" />
        </g>
      ))}
      <path d="M126 70c-6-52 74-52 68 0z" fill="#a82229" />
      <path d="M122 86l-10-52 28 24 20-38 20 38 28-24-10 52z" fill="#f4c13d" />
      <rect x="119" y="80" width="82" height="12" rx="5" fill="#fffaf0" />
      {[112, 160, 208].map((x) => (
        <circle key={x} cx={x} cy={x === 160 ? 19 : 33} r="5" fill="#ffe9a3" />
      ))}
      <path d="M160 54l8 10-8 10-8-10z" fill="#2b7fd1" />
      {[-3, -2, -1, 0, 1, 2, 3].map((step) => (
        <DieFace
          key={step}
          face={6}
          transform={`rotate(${step * -4.6} 160 -300) translate(145 112) scale(.3)`}
        />
      ))}
    </>
  );
}
