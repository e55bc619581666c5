#!/usr/bin/env node
const { allowTuning, main } = require("./load.cjs");

allowTuning();
main(process.argv.slice(2));
