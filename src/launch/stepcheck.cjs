#!/usr/bin/env node
const { main } = require("./load.cjs");

// Node 20's V8 spends half of a short run optimising code that will not run for much longer. The setting has to
// follow the loading, because saved bytecode is accepted only under the settings that it was made with.
if (process.versions.v8.startsWith("11.")) require("node:v8").setFlagsFromString("--interrupt-budget=700000");

main(process.argv.slice(2));
