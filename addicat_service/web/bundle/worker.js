// The service worker, which lets the pages open with no network. It keeps only what is the same for everyone.
// The server puts RELEASE above it. It never skips waiting, so a tab's files stay for as long as the tab does.
// @ts-nocheck: the pages are checked against a window's types, and a worker has others.

const SLOW_MS = 3000;

async function keep() {
  const cache = await caches.open(RELEASE.name);
  await cache.addAll([...RELEASE.files, ...RELEASE.changing]);
  const page = await (await cache.match("/", { ignoreVary: true })).text();
  if (!RELEASE.scripts.every((name) => page.includes(name)))
    throw new Error("The page is another release's.");
}

async function takeOver() {
  const names = await caches.keys();
  for (const older of names.slice(0, names.indexOf(RELEASE.name))) await caches.delete(older);
  await clients.claim();
}

/** The server's reply, or the kept one if the server fails or is slow. */
async function freshOrKept(request, path) {
  const fresh = fetch(request);
  const late = new Promise((done) => setTimeout(done, SLOW_MS));
  const reply = await Promise.race([fresh, late]).catch(() => {});
  if (reply && reply.status < 502) return reply;
  return (await caches.match(path, { cacheName: RELEASE.name, ignoreVary: true })) ?? fresh;
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (RELEASE.changing.includes(pathname)) event.respondWith(freshOrKept(request, pathname));
  else if (pathname.startsWith("/static/web/"))
    event.respondWith(caches.match(pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
