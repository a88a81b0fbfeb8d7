import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  css: {
    postcss: {
      plugins: [
        {
          // GraphiQL's style sheet inlines 350 kB of fonts. The system's own do as well.
          postcssPlugin: "drop-graphiql-fonts",
          AtRule: {
            "font-face": (rule) => {
              if (rule.source?.input.file?.includes("node_modules/graphiql/")) rule.remove();
            },
          },
        },
      ],
    },
  },
  build: {
    license: { fileName: "third-party-notices.txt" },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      input: ["index.html", "playground.html"],
      onLog(level, log, report) {
        // React's directives in libraries mean nothing in a bundle for the browser.
        if (log.code !== "MODULE_LEVEL_DIRECTIVE") report(level, log);
      },
    },
  },
  // `npm run dev` uses a Kith that is running on its default port.
  server: { proxy: { "/graphql": { target: "http://127.0.0.1:8080", ws: true } } },
});
