// Keeps one whole build of the site, so that it works offline and an open page never meets files of another build.
// A new build takes over once the old one's pages have all closed.

/** The build puts this above the code. */
declare const BUILD: { id: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Other sites may share the host, and so its caches. */
const PREFIX = `searchlight ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.id;
const TAKE_OVER = "take over";

/** The tool whose module is at `path`. Modules are large, so only those of the tools in use are kept. */
const toolOf = (path: string) => /(\w+)_bg[^/]*\.wasm$/.exec(path)?.[1];
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function keep(file: string) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(file))) await cache.add(new Request(file, { cache: "no-cache" }));
}

/** Keeps the pages, and the modules of the tools that any build has kept. */
async function keepBuild() {
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set([undefined, ...kept.flat().map((request) => toolOf(request.url))]);
  const wanted = BUILD.files.filter((file) => used.has(toolOf(file)));
  await Promise.all(wanted.map(keep));
}

async function activate() {
  // A tool may have been opened for the first time while this build waited.
  await keepBuild().catch(() => undefined);
  await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A page names its tool, and the build before this one asks it to take over. */
async function obey(message: unknown) {
  if (message === TAKE_OVER) await worker.skipWaiting();
  const file = BUILD.files.find((name) => toolOf(name) === message);
  if (file) await keep(file);
}

async function respond(request: Request) {
  const url = new URL(request.url);
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  const response = kept ?? (await fetch(request));
  // The host has replaced this build's module, so only the next build can open that tool, after a reload.
  if (response.status === 404 && toolOf(url.pathname)) {
    const { registration } = worker;
    await registration.update().catch(() => undefined);
    (registration.installing ?? registration.waiting)?.postMessage(TAKE_OVER);
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
