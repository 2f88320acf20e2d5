// Keeps the whole site on the device. build.js puts `FILES` above this: each one's `name`, by which
// it is asked for, and a `url` that changes with its content. So a new version fetches only what
// has changed, and the old one works until the new one is whole.
const { scope } = self.registration;
const openCache = () => caches.open(`hoitoi ${scope}`);
const news = new BroadcastChannel(scope);

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("message", ({ data }) => {
  if (data === "take over") self.skipWaiting();
  if (data === "claim") self.clients.claim();
});
self.addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  const file = FILES.find((each) => each.name === name);
  if (file && event.request.url.startsWith(scope)) event.respondWith(keep(file));
});

async function keepAll() {
  // The page asks for the later ones. A new version replaces them, so it must bring its own.
  const files = FILES.filter(({ later }) => !later || self.registration.active);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const fetched = new Map();
  const count = (file, bytes) => {
    fetched.set(file, bytes);
    news.postMessage({ done: [...fetched.values()].reduce((sum, each) => sum + each), total });
  };
  const keepOne = (file) =>
    keep(file, (bytes) => count(file, bytes)).then(() => count(file, file.size));
  await Promise.all(files.map(keepOne)).catch((error) => {
    news.postMessage({ failure: error.name });
    throw error;
  });
}

async function keep(file, onBytes = () => {}) {
  const cache = await openCache();
  const kept = await cache.match(file.url, { ignoreVary: true });
  if (kept) return kept;
  const response = await download(file, onBytes);
  await cache.put(file.url, response.clone());
  return response;
}

async function download({ url, unpackAs }, onBytes) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      bytes += chunk.length;
      onBytes(bytes);
      onward.enqueue(chunk);
    },
  });
  const headers = new Headers(response.headers); // with the host's security policy
  for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
  let body = response.body.pipeThrough(counter);
  if (unpackAs) {
    body = body.pipeThrough(new DecompressionStream("gzip"));
    headers.set("Content-Type", unpackAs);
  }
  return new Response(await new Response(body).arrayBuffer(), { headers });
}

async function dropOthers() {
  const cache = await openCache();
  const wanted = FILES.map(({ url }) => scope + url);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request);
  }
}
