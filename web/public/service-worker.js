// Shows notices of a turn, which phones allow only to a service worker. It caches no page of ours.
const UNREACHABLE = "unreachable.html";
const CACHE = "hoitoi-unreachable";
// A home-screen app has no address bar, so it needs a way on when the server has moved.
const inApp = new URLSearchParams(location.search).has("app");

self.addEventListener("install", (event) => {
  self.skipWaiting();
  if (inApp) event.waitUntil(caches.open(CACHE).then((cache) => cache.add(UNREACHABLE)));
});

// The server's `Notice`. A browser ends the subscription of a worker that shows nothing.
self.addEventListener("push", (event) => {
  const { title, url, ...rest } = event.data.json();
  const options = { ...rest, data: url, icon: "icon.png", renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification));
});

async function showTable({ tag, data: url }) {
  const table = `${new URL(url).origin}/t/${tag}`;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((each) => [url, table].includes(each.url));
  return page ? page.focus() : self.clients.openWindow(url);
}

if (inApp) {
  self.addEventListener("fetch", (event) => {
    const { mode, url } = event.request;
    const isPage = mode === "navigate" && !new URL(url).pathname.includes("/api/");
    if (isPage) event.respondWith(pageOrWayOn(event.request));
  });
}

async function pageOrWayOn(request) {
  const answer = await fetch(request).catch(() => Response.error());
  // A proxy answers for a server that has gone.
  if (answer.type !== "error" && answer.status < 502) return answer;
  const kept = await caches.match(UNREACHABLE, { cacheName: CACHE });
  if (!kept) return answer;
  // Without the server's headers, which would forbid the page's own script.
  return new Response(kept.body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
