import { Locomotive } from "./drawings";

const PUFFS = [
  [196, 34, 8],
  [180, 25, 11],
  [158, 20, 13],
  [130, 18, 10],
  [108, 19, 6],
];

export function Cover() {
  return (
    <>
      <rect width="320" height="160" fill="#f6c877" />
      <rect y="48" width="320" height="112" fill="#f3ac5e" />
      <circle cx="262" cy="62" r="34" fill="#fff0c2" />
      <path d="M0 96l38-52 26 34 22-20 44 46 70-14 40-20 30 24 22-30 28 26v70H0z" fill="#b9704f" />
      <path d="M38 44l12 16-8-3-5 7-9-6zM292 64l10 9-8-1-4 5-5-4z" fill="#fff6e3" />
      <path d="M0 160v-44h48l26 44zM320 160v-44h-44l-30 44z" fill="#6f4630" />
      <path d="M70 152q40-10 90-3t92 1l-6 10H74z" fill="#4f9cb8" />
      <path
        d="M48 118l28 42 28-42 28 42 28-42 28 42 28-42 28 42 28-42M62 139h196"
        fill="none"
        stroke="#b5291f"
        stroke-width="3"
      />
      <path d="M0 116h320" stroke="#26201a" stroke-width="5" />
      {PUFFS.map(([x, y, r]) => (
        <circle key={x} cx={x} cy={y} r={r} fill="#fff9ec" />
      ))}
      <Locomotive transform="translate(122 44) scale(2.4)" fill="#1f7a74" />
      <g stroke="#26201a" stroke-width="3" stroke-linejoin="round">
        <path d="M112 94h18M52 70h66v4H52z" fill="#4a4038" />
        <path d="M56 74h58v26H56z" fill="#b5291f" />
        <path d="M63 80h10v9H63zM80 80h10v9H80zM97 80h10v9H97z" fill="#fff3c4" stroke-width="2" />
        <circle cx="70" cy="106" r="7.5" fill="#fff9ec" />
        <circle cx="100" cy="106" r="7.5" fill="#fff9ec" />
      </g>
    </>
  );
}
