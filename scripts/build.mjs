// Builds dist/. With --package it also writes what only an installed copy needs: declarations and licence notices.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { pageAssetsForEsbuild } from "./page-assets.mjs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** Files that Node itself loads, and that therefore stay outside the bundle. */
const LOOSE_FILES = readdirSync("src", { recursive: true })
  .filter((name) => /\.c?js$/.test(name))
  .map((name) => join("src", name));

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

const { metafile } = await build({
  entryPoints: ["src/launch/bundle.ts"],
  outfile: "dist/bundle.js",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  mainFields: ["module", "main"],
  minify: !process.argv.includes("--readable"),
  legalComments: "none",
  metafile: true,
  plugins: [pageAssetsForEsbuild],
  logLevel: "warning",
  external: [...Object.keys(dependencies), "./import-module.cjs"],
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: {
    js: '(function (module, require, __filename, __dirname) { "use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
  },
  footer: { js: "})" },
});

// The loader reads the bundle one byte a character, which is quickest.
const escaped = readFileSync("dist/bundle.js", "utf8").replace(
  /[\u0080-\uFFFF]/g,
  (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
);
writeFileSync("dist/bundle.js", escaped);
for (const name of ["bundle", "tuned"]) writeFileSync(`dist/${name}.cache`, "");
for (const path of LOOSE_FILES) copyFileSync(path, join("dist", basename(path)));

const { library } = createRequire(import.meta.url)("../dist/load.cjs");
const names = Object.keys(library).join(", ");
writeFileSync("dist/index.js", `import bundle from "./load.cjs";\n\nexport const { ${names} } = bundle.library;\n`);

for (const preload of [[], ["--require", "./dist/tune.cjs"]])
  execFileSync(process.execPath, [...preload, "scripts/warm-up.cjs"], { stdio: ["ignore", "ignore", "inherit"] });

if (process.argv.includes("--package")) {
  const options =
    "--noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir src --outDir dist/types".split(" ");
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...options], { stdio: "inherit" });
  writeFileSync("dist/LICENSES.txt", licenceNotices(Object.keys(metafile.inputs)));
}

function licenceNotices(inputs) {
  const folders = new Set(inputs.map((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0]).filter(Boolean));
  const users = new Map();
  for (const folder of [...folders].sort()) {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const notice = files.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n") || license;
    users.set(notice, [...(users.get(notice) ?? []), name]);
  }
  return [...users].map(([notice, packages]) => `==== ${packages.join(", ")}\n\n${notice}\n`).join("\n");
}
