// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";

let tokens: typeof import("../../src/api/tokens");
const order = () => tokens.savedTokens().map(({ token }) => token);

beforeEach(async () => {
  localStorage.clear();
  vi.resetModules();
  tokens = await import("../../src/api/tokens");
});
afterEach(() => vi.unstubAllGlobals());

test("the first release's one token is found, and outlasts another", () => {
  localStorage.setItem("hoitoi.identity", JSON.stringify({ token: "old", name: "Ada" }));
  tokens.preferToken({ token: "new" });
  expect(tokens.savedTokens()).toEqual([
    { token: "new", name: null },
    { token: "old", name: "Ada" },
  ]);
});

test("a new token goes last, and a preferred one first", () => {
  for (const token of ["a", "b", "c"]) tokens.saveToken({ token });
  tokens.preferToken({ token: "c" });
  tokens.preferToken({ token: "b" });
  expect(order()).toEqual(["b", "c", "a"]);
});

test("a token that changes with the server's password keeps its name and key", () => {
  tokens.preferToken({ token: "a.first", name: "Ada", key: "secret" });
  tokens.preferToken({ token: "a.second" });
  expect(tokens.savedTokens()).toEqual([{ token: "a.second", name: "Ada", key: "secret" }]);
});

test("where the browser withholds its storage, tokens last for the visit", () => {
  vi.stubGlobal("localStorage", undefined);
  tokens.preferToken({ token: "a" });
  expect(order()).toEqual(["a"]);
});
