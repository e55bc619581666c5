#!/usr/bin/env node
const { main } = require("./load.cjs");

const SETTINGS_FOR_NODE_20 = [
  // Its V8 spends half of a short run optimising code that will not run for much longer.
  "--interrupt-budget=700000",
  // Deep inlining takes longer to compile than it ever saves in code that walks trees.
  "--max-inlined-bytecode-size=100",
  "--max-inlined-bytecode-size-cumulative=150",
  // The heap would otherwise grow to four times what is in use.
  "--heap-growing-percent=100",
];

// They have to follow the loading, because saved bytecode is accepted only under the settings that it was made with.
if (process.versions.v8.startsWith("11.")) require("node:v8").setFlagsFromString(SETTINGS_FOR_NODE_20.join(" "));

main(process.argv.slice(2));
