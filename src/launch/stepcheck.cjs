#!/usr/bin/env node
const { main } = require("./load.cjs");

// Node's own modules load more slowly under other settings, so these come second.
require("./tune.cjs");
main(process.argv.slice(2));
