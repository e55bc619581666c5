// Runs the built command line, then saves the bytecode of all that it used.
const { writeFileSync } = require("node:fs");
const { main, library, script, cacheFile } = require("../dist/load.cjs");

(async () => {
  for (const format of ["json", "terminal"]) await main(["--no-config", "--format", format, "scripts/warm-up.md"]);
  // Long enough to be divided between two threads.
  await library.check({ path: "long.md", text: "# Part\n\n$x = 1$\n\n".repeat(1000) }, { jobs: 2 });
  writeFileSync(cacheFile, script.createCachedData());
  process.exit(0);
})();
