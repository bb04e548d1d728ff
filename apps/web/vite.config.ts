import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export default defineConfig({
  base: "./",
  publicDir: inProject("build/web/public"),
  resolve: {
    alias: {
      "@engine": inProject("build/web/bin"),
      "@made": inProject("build/web/made"),
      "@assets": inProject("assets"),
    },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  build: {
    outDir: inProject("build/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licences.md" },
  },
  plugins: [
    {
      name: "fetch the engine beside the script",
      transformIndexHtml: (_html, { bundle }) =>
        Object.keys(bundle ?? {})
          .filter((name) => /ratrun-.*\.wasm$/.test(name))
          .map((name) => ({
            tag: "link",
            attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${name}` },
            injectTo: "head" as const,
          })),
    },
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Ratrun",
        short_name: "Ratrun",
        description: "Outwit the cats. Find the cheese.",
        theme_color: "#1c5f66",
        background_color: "#1c5f66",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,mp3,ttf,woff2}"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // It would take the caches of another copy of the site, in a folder below, for its own.
        cleanupOutdatedCaches: false,
      },
    }),
  ],
});
