import { afterEach, expect, test, vi } from "vitest";
import { currentRoute, fileUrl, routeUrl } from "../../src/api/address";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

const visit = (address: string) => vi.stubGlobal("location", new URL(address, "http://site.test"));

test.each([
  ["/", "/t/abc", "/replay/x?at=3#code", "/icon.png"],
  ["/games/", "/games/t/abc", "/games/replay/x?at=3#code", "/games/icon.png"],
  ["./", "/a/b/#/t/abc", "/a/b/#/replay/x?at=3#code", "/a/b/icon.png"],
  ["./", "/a/index.html#/t/abc", "/a/index.html#/replay/x?at=3#code", "/a/icon.png"],
])("built for %s and open at %s", (base, start, link, icon) => {
  vi.stubEnv("BASE_URL", base);
  visit(start);
  expect(currentRoute()).toEqual({ path: "/t/abc", query: "", fragment: "" });
  expect([routeUrl("/replay/x?at=3#code"), fileUrl("/icon.png")]).toEqual([link, icon]);
  visit(link);
  expect(currentRoute()).toEqual({ path: "/replay/x", query: "at=3", fragment: "code" });
});

test.each([
  ["/", "/"],
  ["/games/", "/games"],
  ["./", "/a/b/?from=chat"],
])("built for %s, %s is the home page", (base, address) => {
  vi.stubEnv("BASE_URL", base);
  visit(address);
  expect(currentRoute().path).toBe("/");
});
