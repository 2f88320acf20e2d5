/** The verse's four things, each drawn about the origin and some 80 units across. */

type Placed = { transform?: string };

/** A white-eye, singing. */
export function Bird({ transform }: Placed) {
  return (
    <g transform={transform}>
      <path d="M-19 6l-25 15 2 5 4-1 1 5 25-13z" fill="#4c6b2a" />
      <path d="M3 20l-1 12m9-14l2 12" stroke="#5a4030" stroke-width="2" stroke-linecap="round" />
      <path d="M27-25l13-6-10 9 10 1-12 5z" fill="#5a4030" />
      <path
        d="M-27 13C-19 0-10-10 0-17c2-16 23-20 29-6 2 6 1 13-1 20C23 16 8 26-9 22c-7-2-13-5-18-9z"
        fill="#86a63a"
      />
      <path d="M28-3C23 16 8 26-9 22l-11-4C2 14 14 4 18-8z" fill="#f4ecd4" />
      <path d="M30-17c0 9-3 17-7 23-7-2-10-7-8-13 4-5 9-8 15-10z" fill="#f2cb3d" />
      <path d="M9-9C12 5-8 17-31 15-20 4-6-14 9-9z" fill="#567a2e" />
      <path
        d="M1-3C-5 5-13 9-21 12M4 2C0 7-5 10-11 12"
        fill="none"
        stroke="#a9c25e"
        stroke-width="1.2"
      />
      <circle cx="18" cy="-21" r="4.6" fill="#fff" />
      <circle cx="18.4" cy="-21" r="2.6" fill="#26201a" />
    </g>
  );
}

/** A bird far off. */
export function Wings({ transform, fill = "currentColor" }: Placed & { fill?: string }) {
  return (
    <path
      transform={transform}
      fill={fill}
      d="M0 2C8-18 24-26 42-16 26-16 13-6 5 12L0 20-5 12C-13-6-26-16-42-16-24-26-8-18 0 2z"
    />
  );
}

const FIVE = [0, 72, 144, 216, 288];

export function Blossom({ transform, fill = "#ee7f9d" }: Placed & { fill?: string }) {
  return (
    <g transform={transform}>
      {FIVE.map((turn) => (
        <path
          key={turn}
          transform={`rotate(${turn})`}
          fill={fill}
          d="M0 2C-24-12-19-36-4-36l4 4 4-4C19-36 24-12 0 2z"
        />
      ))}
      <circle r="15" fill="#fff" opacity=".45" />
      {FIVE.map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d="M0 0v-17M0 0l7-10" stroke="#b02a52" stroke-width="1.4" />
          <circle cy="-18" r="2.3" fill="#f6c945" />
        </g>
      ))}
      <circle r="4.5" fill="#b02a52" />
    </g>
  );
}

export function Gust({ transform, stroke = "#1f7f8c" }: Placed & { stroke?: string }) {
  return (
    <path
      transform={transform}
      d="M-36-10C-20-4 4-6 14-14c9-8 2-21-8-18-7 2-7 11 0 12M-40 4c20 5 46 1 62-2 18-3 20-22 8-22M-30 17c14 2 28-4 41-2 14 2 13 19 1 19-7 0-9-8-3-10"
      fill="none"
      stroke={stroke}
      stroke-width="5"
      stroke-linecap="round"
    />
  );
}

export function Cloud({ transform, fill }: Placed & { fill: string }) {
  return (
    <path
      transform={transform}
      fill={fill}
      d="M-34-6h34a4 4 0 010 8h-4a2 2 0 000 4h34a4 4 0 010 8h-46a4 4 0 010-8 2 2 0 000-4h-18a4 4 0 010-8z"
    />
  );
}

export function Moon({ transform }: Placed) {
  return (
    <g transform={transform}>
      <circle r="38" fill="#ffe9a8" opacity=".16" />
      <circle r="30" fill="#fbe29a" />
      <path d="M-15-12a6 6 0 1012 0 6 6 0 10-12 0M8-6a4 4 0 108 0 4 4 0 10-8 0" fill="#efcd75" />
      <Cloud transform="translate(2 15)" fill="#8f9fd6" />
    </g>
  );
}

export function Leaf({ transform, fill = "#3f8f55" }: Placed & { fill?: string }) {
  return (
    <g transform={transform}>
      <path d="M0 36C-26 16-22-18 0-38 22-18 26 16 0 36z" fill={fill} />
      <path
        d="M0 38V-24M0 16L-11 2M0 4l11-14"
        fill="none"
        stroke="#fff"
        stroke-width="2.5"
        opacity=".4"
      />
    </g>
  );
}

export function Maple({ transform, fill = "#d4502a" }: Placed & { fill?: string }) {
  return (
    <path
      transform={transform}
      fill={fill}
      d="M0-38Q10-22 6-9q10-13 26-15-3 16-17 25 13-1 23 7-12 8-26 5 6 5 8 13-11-1-18-9v21h-4V17q-7 8-18 9 2-8 8-13-14 3-26-5 10-8 23-7-14-9-17-25 16 2 26 15Q-10-22 0-38z"
    />
  );
}

export function Snowflake({ transform, fill = "#fff" }: Placed & { fill?: string }) {
  return (
    <g transform={transform} fill="none" stroke={fill} stroke-width="5" stroke-linecap="round">
      {[0, 60, 120].map((turn) => (
        <path key={turn} transform={`rotate(${turn})`} d="M0-35v70M-9-29l9 9 9-9M-9 29l9-9 9 9" />
      ))}
    </g>
  );
}

export const BOUGH =
  "M0 62c30-4 52 8 84 0 22-6 34-24 62-26 22-2 40 6 70-6-26 17-48 11-68 13-16 2-26 12-38 20 26 2 44 22 82 20-36 9-60-12-92-14C66 84 34 74 0 80z";
