// Keeps a whole release for playing offline. The build writes this file out as sw.js, after
//   const RELEASE = { name, live, files: { <path>: <integrity hash>, ... } };
//
// A release takes over only once all of its files are in its cache. Each file's address holds the
// release's name, so a tab that runs an older one goes on finding its files in the older cache.

const SITE = registration.scope;
const PREFIX = `parlour ${SITE} `;
const CACHE = PREFIX + RELEASE.name;
const PAGE = "index.html";
const TAB = "tab";

const pathOf = (url) => url.slice(SITE.length).split(/[?#]/)[0];
const isPage = (path) => path === "" || path === PAGE;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const lookUp = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true });

// A response remembers where it came from, and a module's imports would be resolved from there.
const anonymous = (response) => new Response(response.body, { headers: response.headers });

async function integrityOf(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

// Most files are the same as in the last release, and need no download.
async function obtain(path, integrity) {
  for (const name of await ourCaches()) {
    const kept = await lookUp(path.replace(RELEASE.name, name.slice(PREFIX.length)), name);
    if (kept && (await integrityOf(kept)) === integrity) return anonymous(kept);
  }
  const request = (cache) => fetch(path, { cache, integrity, priority: "low" });
  return request("force-cache").catch(() => request("reload"));
}

async function install() {
  const cache = await caches.open(CACHE);
  const queue = Object.entries(RELEASE.files);
  const work = async () => {
    while (queue.length) {
      const [path, integrity] = queue.pop();
      await cache.put(path, await obtain(path, integrity));
    }
  };
  await Promise.all([work(), work(), work()]);

  // Some hosts add to a page's text, so the page is checked by the release that it names.
  const page = await fetch(SITE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("Another release.");
  await cache.put(PAGE, anonymous(page));
  await skipWaiting();
}

async function pageFor(request) {
  // A live site is a developer's, who wants to see each edit at once.
  if (RELEASE.live) return fetch(request).catch(() => lookUp(PAGE, CACHE));
  return (await lookUp(PAGE, CACHE)) ?? fetch(request);
}

async function fileFor(request) {
  const kept = (await lookUp(request, CACHE)) ?? (await lookUp(request));
  if (!kept) return fetch(request);
  // For a script that it knows to be from a cache, Chromium stops to save its bytecode. That
  // delays the first reload, and does not speed up later ones.
  return request.destination === "script" ? anonymous(kept) : kept;
}

// A tab leaves its id in the cache of the release that it runs, since a worker remembers nothing.
async function deleteUnused(tab, release) {
  const names = await ourCaches();
  if (names.includes(PREFIX + release)) {
    await (await caches.open(PREFIX + release)).put(`${TAB}?${tab.id}`, new Response());
  }
  const windows = await clients.matchAll({ type: "window" });
  const open = new Set(windows.filter(({ url }) => isPage(pathOf(url))).map(({ id }) => id));
  const unused = new Set(names);
  for (const name of names) {
    const cache = await caches.open(name);
    for (const mark of await cache.keys(TAB, { ignoreSearch: true })) {
      if (open.delete(mark.url.split("?").pop())) unused.delete(name);
      else await cache.delete(mark);
    }
  }
  // A tab that has not spoken yet may run any release.
  if (open.size || registration.installing || registration.waiting) return;
  for (const name of unused) if (name !== CACHE) await caches.delete(name);
}

// A page has said which release it runs, and is told which one is here.
async function answer({ source, data: release }) {
  // Browsers, and other sites on the same origin, can delete a cache and leave its worker.
  if (!(await lookUp(PAGE, CACHE))) await install();
  await clients.claim(); // A page that was reloaded with Shift held has no worker.
  await navigator.locks.request(PREFIX, () => deleteUnused(source, release));
  source.postMessage(RELEASE.name);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? skipWaiting() : answer(event));
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const path = pathOf(url);
  if (isPage(path)) {
    event.respondWith(pageFor(event.request));
  } else if (path in RELEASE.files || /^(static\/|pyscript\.toml$)/.test(path)) {
    event.respondWith(fileFor(event.request));
  }
});
