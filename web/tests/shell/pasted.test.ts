import { expect, test } from "vitest";
import { linkIn, routeOf } from "../../src/shell/alerts/pasted";

test.each([
  ["https://games.test/t/a-b_c", "/t/a-b_c"],
  ["嚟玩啦：https://games.test/t/abc#invite=K-y。等你", "/t/abc#invite=K-y"],
  ["Tap this (http://games.test:8000/link?t=abc#code).", "/link?t=abc#code"],
  ["https://games.test//other.test/t/abc", "/other.test/t/abc"],
])("%s leads to %s", (text, route) => {
  const link = linkIn(text);
  expect(link && routeOf(link)).toBe(route);
});

test.each(["", "hello", "javascript:alert(1)", "https://["])("%s holds no link", (text) => {
  expect(linkIn(text)).toBeNull();
});
