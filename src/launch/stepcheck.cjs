#!/usr/bin/env node
require("./load.cjs").main(process.argv.slice(2));
