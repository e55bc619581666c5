import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    dir: "test",
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
