import { Bird, Blossom, BOUGH, Cloud, Gust, Wings } from "./motifs";

const BLOSSOMS = [
  [26, 118, 0.36],
  [58, 134, 0.26],
  [88, 112, 0.22],
  [196, 84, 0.3],
  [226, 88, 0.2],
  [178, 140, 0.34],
  [212, 143, 0.22],
];

export function Cover() {
  return (
    <>
      <rect width="320" height="160" fill="#27305f" />
      <circle cx="160" cy="66" r="72" fill="#fbe29a" opacity=".12" />
      <circle cx="160" cy="66" r="54" fill="#fbe29a" />
      <path d="M0 130c40-34 60-8 100-14s70 20 120-4 70-22 100 0v48H0z" fill="#1b2248" />
      <Cloud transform="translate(88 40) scale(1.1)" fill="#7482bd" />
      <Gust transform="translate(268 70) scale(.8)" stroke="#8fd3d0" />
      <Wings transform="translate(34 34) rotate(-20) scale(.24)" fill="#aab4e2" />
      <Wings transform="translate(250 22) rotate(-20) scale(.18)" fill="#aab4e2" />
      <path d={BOUGH} transform="translate(0 54) scale(1.08)" fill="#6b4630" />
      {BLOSSOMS.map(([x, y, size]) => (
        <Blossom key={x} transform={`translate(${x} ${y}) rotate(${x}) scale(${size})`} />
      ))}
      <Bird transform="translate(154 63) scale(1.02)" />
    </>
  );
}
