const TOWERS = [
  [104, 74, 20],
  [196, 74, 20],
  [128, 56, 18],
  [174, 56, 18],
  [148, 40, 24],
] as const;
const COINS = [
  [34, 140, "#dd8a4e", "#9a4f22"],
  [60, 134, "#eef1f4", "#76838f"],
  [262, 134, "#f6c63c", "#b57a10"],
  [288, 140, "#f6c63c", "#b57a10"],
] as const;

export function Cover() {
  return (
    <>
      <rect width="320" height="160" fill="#27436b" />
      <circle cx="160" cy="118" r="150" fill="#3f5f8c" />
      <circle cx="160" cy="118" r="112" fill="#d98d62" />
      <circle cx="160" cy="118" r="84" fill="#f6c86a" />
      <path d="M0 116l42-34 34 24 30-14 110 6 36-22 68 42v42H0z" fill="#4b5d86" />
      <path d="M112 92h96v40h-96z" fill="#cfc9ba" />
      {TOWERS.map(([x, y, width]) => (
        <g key={x}>
          <rect x={x} y={y} width={width} height={132 - y} fill="#fdf4dc" />
          <rect x={x + width - 5} y={y} width="5" height={132 - y} fill="#e3d7ba" />
          <path d={`M${x - 3} ${y}l${width / 2 + 3} -24l${width / 2 + 3} 24z`} fill="#bb3a2c" />
          <path d={`M${x + width / 2 - 3} ${y + 20}v-8a3 3 0 0 1 6 0v8z`} fill="#2f2620" />
        </g>
      ))}
      <path d="M160 17V4l14 4-13 4z" fill="#f6c63c" />
      <path d="M0 134q80-14 160-8t160 2v32H0z" fill="#5c9447" />
      <path d="M152 127v-15a8 8 0 0 1 16 0v15z" fill="#63401f" />
      <path d="M152 127h16q4 18 30 33h-62q18-16 16-33z" fill="#e4cfa4" />
      {COINS.map(([x, y, face, rim]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <circle r="16" fill={face} stroke={rim} stroke-width="3" />
          <path d="M-7 6l-2-11 5 4 4-7 4 7 5-4-2 11z" fill={rim} />
        </g>
      ))}
    </>
  );
}
