/** A version as a file, and as a link that carries the same text after its "#". */
import { Refused } from "../../../../api/client";
import type { Values } from "../../../../shell/setup/rules";

const HEADING = "# A design for Birdsong (花鳥風月), from hoitoi's workshop.\n";
/** To the engine this is a comment: options are no part of a design. */
const OPTIONS = /^[ \t]*#[ \t]*options:[ \t]*(\{.*)$/im;
const IN_A_LINK = "design=";

const refusal = (key: string) => new Refused({ status: 422, key, args: {} });

export function writeFile(design: string, changes: Values): string {
  const options = Object.keys(changes).length ? `# options: ${JSON.stringify(changes)}\n` : "";
  return `${HEADING}${options}\n${design}`;
}

/** The options that a file's text stands for, its design among them. */
export function readFile(text: string): Values {
  if (!text.trim()) throw refusal("workshop.open.empty");
  try {
    return { ...JSON.parse(OPTIONS.exec(text)?.[1] ?? "{}"), design: text };
  } catch {
    throw refusal("workshop.open.bad_options");
  }
}

/** Its length comes first, since a link that was cut short might still read as a smaller design. */
export function writeFragment(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  const letters = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_");
  return `${IN_A_LINK}${bytes.length}.${letters.replaceAll("=", "")}`;
}

export const isFragment = (text: string) => text.startsWith(IN_A_LINK);

export function readFragment(fragment: string): string {
  const [, length, letters = ""] = /^(\d+)\.([\w-]*)/.exec(fragment.slice(IN_A_LINK.length)) ?? [];
  if (Math.floor((letters.length * 3) / 4) !== Number(length) || letters.length % 4 === 1) {
    throw refusal("workshop.open.cut_short");
  }
  const bytes = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** A file's text, from that text or from a message with a link in it. */
export function readPasted(pasted: string): string {
  const at = pasted.indexOf(`#${IN_A_LINK}`);
  return at < 0 ? pasted : readFragment(pasted.slice(at + 1));
}
