// Loads the bundle with the bytecode that the build saved for it. Another version of V8 ignores that and compiles.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "bundle.js");
const cacheFile = join(__dirname, process.env.STEPCHECK_BYTECODE === "tuned" ? "tuned.cache" : "bundle.cache");
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: readFileSync(cacheFile) });
const bundle = { exports: {} };
script.runInThisContext()(bundle, require, filename, __dirname);

module.exports = { .../** @type {typeof import("./bundle.ts")} */ (bundle.exports), script, cacheFile };
