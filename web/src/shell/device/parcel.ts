/**
 * A device's records on their way to a server, after the "#" of its page's address. Unlike a
 * request, a link may lead from any site to any server, and the player there is asked first.
 */

/** Records, by the ids of their tables. */
export type Parcel = Record<string, object>;

export const PARCEL = "games=";

const through = (data: BlobPart, stream: CompressionStream | DecompressionStream) =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

export async function wrapParcel(parcel: Parcel): Promise<string> {
  const packed = await through(JSON.stringify(parcel), new CompressionStream("gzip")).arrayBuffer();
  return btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
}

export async function openParcel(text: string): Promise<Parcel> {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return { ...(await through(packed, new DecompressionStream("gzip")).json()) };
}

/** From an address as it is typed, or any link to the server. A bare one at home is plain http. */
export function originOf(typed: string): string | null {
  const isAtHome = /^([\d.]+|localhost|[^/]+\.local|[^/]+:\d+)(\/|$)/i.test(typed);
  try {
    const url = new URL(
      typed.includes("://") ? typed : `${isAtHome ? "http" : "https"}://${typed}`,
    );
    return /^https?:$/.test(url.protocol) && !url.host.includes("%") ? url.origin : null;
  } catch {
    return null;
  }
}
