// Settings of V8 for the command line. A program that uses the library keeps its own.
const SETTINGS_FOR_NODE_20 = [
  // Its V8 spends half of a short run optimising code that will not run for much longer.
  "--interrupt-budget=700000",
  // Deep inlining takes longer to compile than it ever saves in code that walks trees.
  "--max-inlined-bytecode-size-cumulative=150",
  // The young heap would take a dozen collections to reach its size.
  "--semi-space-growth-factor=16",
  // Rules that few formulas need would be dropped at each collection, and start cold again.
  "--no-flush-bytecode",
  // The heap would otherwise grow to four times what is in use.
  "--heap-growing-percent=100",
];

if (process.versions.v8.startsWith("11.")) {
  require("node:v8").setFlagsFromString(SETTINGS_FOR_NODE_20.join(" "));
  // Threads that start from here on need bytecode that was saved under these settings.
  process.env.STEPCHECK_BYTECODE = "tuned";
}
