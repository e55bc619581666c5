import { defineConfig } from "vitest/config";
import { pageAssetsForVitest } from "./scripts/page-assets.mjs";

export default defineConfig({
  plugins: [pageAssetsForVitest],
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
