import { Bull, Face } from "./drawings";

const FAN = [6, 25, 55, 70, 99];

export function Cover() {
  return (
    <>
      <rect width="320" height="160" fill="#f2b632" />
      {Array.from({ length: 12 }, (_, ray) => (
        <path
          key={ray}
          d="M160 70l-26-200h52z"
          fill="#f7c957"
          transform={`rotate(${ray * 30} 160 70)`}
        />
      ))}
      <Bull transform="translate(160 48) scale(.98)" fill="#b5291f" eyes="#fff6e3" />
      {FAN.map((card, index) => (
        <g key={card} transform={`rotate(${(index - 2) * 5} 160 660) translate(138 94) scale(.44)`}>
          <rect x="-3" y="-2" width="106" height="142" rx="13" fill="#0003" />
          <Face card={card} />
        </g>
      ))}
    </>
  );
}
