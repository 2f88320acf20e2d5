import { afterEach, expect, test, vi } from "vitest";
import { OFFLINE } from "../../src/api/refused";
import { server } from "../../src/api/server";

function answering(answer: () => Promise<Response>) {
  const fetch = vi.fn<typeof globalThis.fetch>(answer);
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test("a request carries the token and its body as JSON", async () => {
  const fetch = answering(async () => new Response(null, { status: 204 }));
  expect(await server.request("POST", "/app/me", "abc", { name: "阿明" })).toBeUndefined();
  const headers = { Authorization: "Bearer abc", "Content-Type": "application/json" };
  expect(fetch.mock.calls).toMatchObject([["/api/app/me", { headers, body: '{"name":"阿明"}' }]]);
});

test.each([
  ["a refusal", async () => Response.json({ status: 409, key: "stale" }, { status: 409 }), 409],
  ["a proxy's own page", async () => new Response("<html>", { status: 502 }), OFFLINE],
  ["no answer", () => Promise.reject(new TypeError()), OFFLINE],
])("%s fails with its status", async (_, answer, status) => {
  answering(answer);
  await expect(server.request("GET", "/games", null)).rejects.toMatchObject({
    problem: { status },
  });
});

test("requests and downloads stay in the site's folder", async () => {
  vi.stubEnv("BASE_URL", "/games/");
  const fetch = answering(async () => Response.json({ url: "/api/app/downloads/t" }));
  expect(await server.recordUrl("t", null)).toBe("/games/api/app/downloads/t");
  expect(fetch.mock.calls[0]?.[0]).toBe("/games/api/app/tables/t/download");
});
