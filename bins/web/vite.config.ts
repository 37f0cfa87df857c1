import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { defineConfig, type HtmlTagDescriptor, type Plugin } from "vite";

const PAGES = ["", "planner/", "season/", "wordle/", "othello/", "lab/"];
const SERVICE_WORKER = "service-worker";

/** Nothing comes from another host, nothing is sent to one, and no text can become a script or a style. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Gives every page the same head. A static host sets no headers, so the policy goes there. */
function head(): Plugin {
  const meta = (attrs: Record<string, string>): HtmlTagDescriptor => ({ tag: "meta", attrs });
  return {
    name: "head",
    transformIndexHtml: () => [
      meta({ charset: "utf-8" }),
      meta({ "http-equiv": "Content-Security-Policy", content: POLICY }),
      meta({ name: "viewport", content: "width=device-width, initial-scale=1" }),
      meta({ name: "color-scheme", content: "light dark" }),
    ],
  };
}

/** Tells the service worker which files this build has. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_, bundle) {
      const worker = bundle[`${SERVICE_WORKER}.js`];
      if (worker?.type !== "chunk") this.error("the service worker was not built");
      const others = Object.values(bundle).filter((file) => file !== worker);
      const hash = createHash("sha256");
      for (const file of others) hash.update(file.type === "chunk" ? file.code : file.source);
      const build = { id: hash.digest("hex").slice(0, 16), files: others.map((file) => file.fileName) };
      worker.code = `const BUILD = ${JSON.stringify(build)};\n${worker.code}`;
    },
  };
}

const inSite = (path: string) => resolve(import.meta.dirname, "site", path);

export default defineConfig({
  root: inSite(""),
  base: "./",
  appType: "mpa",
  plugins: [head(), offline()],
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        ...Object.fromEntries(PAGES.map((page) => [page.slice(0, -1) || "home", inSite(`${page}index.html`)])),
        [SERVICE_WORKER]: inSite("offline/service-worker.ts"),
      },
      output: { entryFileNames: ({ name }) => (name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
