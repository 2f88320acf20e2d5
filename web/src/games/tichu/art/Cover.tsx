import { Face } from "./drawings";

const FAN = ["dog", "mahjong", "ar", "phoenix", "dragon"];

export function Cover() {
  return (
    <>
      <rect width="320" height="160" fill="#7a2022" />
      {[150, 118, 86].map((radius) => (
        <circle key={radius} cx="160" cy="120" r={radius} fill="#f6c4451c" />
      ))}
      {FAN.map((card, index) => (
        <g key={card} transform={`rotate(${(index - 2) * 10} 160 380) translate(126 22) scale(.7)`}>
          <rect x="-4" y="-1" width="106" height="146" rx="13" fill="#0004" />
          <Face card={card} />
        </g>
      ))}
    </>
  );
}
