// Runs the built command line, then saves the bytecode of all that it used.
const { writeFileSync } = require("node:fs");
const { main, script, cacheFile } = require("../dist/load.cjs");

(async () => {
  for (const format of ["json", "terminal"])
    await main(["--no-config", "--jobs", format === "json" ? "1" : "2", "--format", format, "scripts/warm-up.md"]);
  writeFileSync(cacheFile, script.createCachedData());
  process.exit(0);
})();
