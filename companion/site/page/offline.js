// The service worker. The build puts VERSION and FILES, with their hashes, above this line.
// A new version is kept whole or not at all, and waits until every tab of the old one has closed.

const { scope } = self.registration;
const CACHE = `${scope} ${VERSION}`;

async function keep(cache, name, hash) {
  // What lies in a folder never changes, so an older version's copy will do.
  const isLasting = name.includes("/");
  const kept = isLasting && (await caches.match(name));
  // Some hosts add to the front page, and some redirect its name. It need only lead to this version.
  const isFront = name === "index.html";
  const fetched = (cache) => fetch(isFront ? scope : name, { cache, integrity: isLasting ? `sha256-${hash}` : "" });
  // The browser's cache has what the page just loaded, but may also have kept a broken copy.
  const response = kept || (await fetched(isLasting ? "default" : "reload").catch(() => fetched("reload")));
  const main = Object.keys(FILES).find((file) => file.endsWith("/main.js"));
  if (!response.ok || (isFront && !(await response.clone().text()).includes(main))) throw new Error(`${name} is not this version's`);
  await cache.put(name, response);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(([name, hash]) => keep(cache, name, hash)));
}

async function takeOver() {
  // A newer version may be on its way in already.
  const names = await caches.keys();
  for (const name of names.slice(0, names.indexOf(CACHE))) if (name.startsWith(`${scope} `)) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request) {
  const name = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || "index.html";
  return (name in FILES && (await caches.match(name, { cacheName: CACHE, ignoreVary: true }))) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
