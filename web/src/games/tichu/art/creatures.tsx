/** The four special cards' animals, each about 90 across, around the origin. */

export function Sparrow() {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <path d="M-44 40Q0 28 44 34" fill="none" stroke="#4d7c3a" stroke-width="5" />
      <path d="M24 33q8-16 22-16q-4 14-22 16M-26 36q0 14-14 18q0-12 14-18" fill="#6ea04e" />
      <path d="M-2 20v12M8 19v12" stroke="#7a4a1d" stroke-width="3" />
      <path d="M-18 6l-28 12 6-12-6-6 30-10z" fill="#5d3a1e" />
      <path
        d="M-26 0C-18-12-6-14 0-22 6-38 34-36 34-16 36 12 18 24 2 23-12 22-22 14-26 0z"
        fill="#a8692f"
      />
      <path d="M33-12C34 12 18 24 2 23-6 22-12 20-16 16 6 16 14-4 18-14z" fill="#fff4dc" />
      <path d="M10-10C8 8-12 12-30 6-16 0-10-16 10-10z" fill="#5d3a1e" />
      <path d="M-14 3l12-7M-6 4l9-7" stroke="#e9c58c" stroke-width="2" />
      <path d="M32-24l13 5-12 5z" fill="#e08a1e" />
      <circle cx="22" cy="-22" r="3" fill="#26201a" />
    </g>
  );
}

export function Dog() {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <path d="M-28 46C-28 24 28 24 28 46z" fill="#c8803a" />
      <path d="M-22 28Q0 42 22 28" fill="none" stroke="#c22d24" stroke-width="7" />
      <circle cy="41" r="5.5" fill="#f6c445" />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="M8-24L30-44Q38-26 31-8z" fill="#c8803a" />
          <path d="M17-23L29-34Q32-25 29-16z" fill="#fbe3c8" />
          <path d="M-1-28C22-28 36-12 36 6S18 32-1 32z" fill="#dd9848" />
          <path d="M-1-4C8-4 8 6 20 4 28 2 34 6 35 11 31 25 16 32-1 32z" fill="#fff6e6" />
          <ellipse cx="14" cy="-5" rx="3.4" ry="4" fill="#26201a" />
          <ellipse cx="14" cy="-15" rx="4" ry="2.5" fill="#fff6e6" />
          <path d="M0 11v4q5 7 12 1" fill="none" stroke="#26201a" stroke-width="2" />
        </g>
      ))}
      <path d="M-4.5 19q4.5 14 9 0l-4.5-2z" fill="#e2606a" />
      <path d="M-6 6q6-4 12 0q-2 7-6 7t-6-7" fill="#26201a" />
    </g>
  );
}

export function Phoenix() {
  return (
    <g stroke-linecap="round">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="M0 8C4 30 30 22 28 44" fill="none" stroke="#ffb63d" stroke-width="4" />
          <ellipse cx="27" cy="44" rx="6" ry="8" fill="#ffd45e" />
          <circle cx="27" cy="45" r="3" fill="#14807a" />
          {[62, 42, 22, 2, -18].map((angle, index) => (
            <path
              key={angle}
              d="M0 0Q20 10 46-20Q22-10 0-8z"
              fill={index % 2 ? "#ffb63d" : "#ffe08a"}
              transform={`translate(3 -4) rotate(${angle - 12}) scale(${0.62 + index * 0.11})`}
            />
          ))}
        </g>
      ))}
      <path d="M0 8v40" stroke="#ffb63d" stroke-width="4" />
      <ellipse cy="50" rx="7" ry="9" fill="#ffd45e" />
      <circle cy="51" r="3.5" fill="#14807a" />
      <path d="M0 20C-14 4-8-10-4-18-10-34 6-38 9-30l9 4-10 2C2-18 16-2 0 20z" fill="#fff3c9" />
      <path
        d="M0-34q-4-8-12-8M2-35q0-9-6-13M4-34q4-6 2-12"
        fill="none"
        stroke="#ffd45e"
        stroke-width="2.5"
      />
      <circle cx="3" cy="-29" r="1.7" fill="#7c1610" />
    </g>
  );
}

const COILS = "M8-22C-26-26-40 2-14 8S34 10 30 30-14 50-34 34";

export function Dragon() {
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={COILS} stroke="#e8502f" stroke-width="22" stroke-dasharray="3 6" />
      <path d="M-32 36l-14-2 5-6-4-10 10 4 3-7 4 17z" fill="#e8502f" />
      <g stroke="#f6c445" stroke-linecap="round">
        <path
          d="M-18 8l-8 12m0 0l-7 0m7 0l-2 7m2-7l5 5M24 16l12-8m0 0l0-7m0 7l7-2m-7 2l6 5"
          stroke-width="3.5"
        />
        <path d={COILS} stroke-width="14" />
        <path d="M10-33L0-48m5 8l-9-1M17-34l-3-16m1 8l6-5" stroke="#fff3c9" stroke-width="3" />
        <path d="M40-28q8-6 2-16M36-14q10 4 8 10" stroke="#fff3c9" stroke-width="1.5" />
      </g>
      <path d={COILS} stroke="#c98a1b" stroke-width="7" stroke-dasharray="1.5 4" />
      <path d="M8-36l-12 0 5 6-9 5 9 3-5 8 12-2z" fill="#e8502f" />
      <path d="M4-30Q14-40 24-31L36-31Q44-34 43-25L40-22H24L38-14Q20-8 6-15z" fill="#ffd95e" />
      <path d="M28-22l2 4 2-4zM35-22l2 4 2-4z" fill="#fff" />
      <path d="M14-30l9 3q-6 4-9-3" fill="#7c1610" />
    </g>
  );
}
