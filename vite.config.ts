import { defineConfig } from "vite";

export default defineConfig({
  // Chunks load relative to the module, so they are found under any route prefix.
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    modulePreload: false,
    // In kB. The spreadsheet libraries are large, and load only when the importer opens.
    chunkSizeWarningLimit: 1500,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      input: "src/main.ts",
      // No chunk imports the entry, so a host that adds a query to its address cannot make it run twice.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "hull-down.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // All that loads at start-up shares one chunk, which is fewer requests and compresses better.
        codeSplitting: { groups: [{ name: "start-up", tags: ["$initial"] }] },
        // Foundry names render hooks and stored sheet choices after classes.
        keepNames: true,
      },
    },
  },
});
