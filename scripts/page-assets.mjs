// The module "virtual:page-assets": the HTML report's script, style sheet and fonts, as strings.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";

const NAME = "virtual:page-assets";
const PAGE = fileURLToPath(new URL("../src/report/html/", import.meta.url));
const KATEX = dirname(createRequire(import.meta.url).resolve("katex/dist/katex.min.css"));
const FONT_FACE = /(@font-face\{[^}]*?src:)url\((fonts\/KaTeX_([\w-]+)\.woff2)\)[^}]*\}/g;

function pageAssets() {
  const katexStyle = readFileSync(join(KATEX, "katex.min.css"), "utf8");
  const fontFaces = Object.fromEntries(
    Array.from(katexStyle.matchAll(FONT_FACE), ([, opening, file, name]) => [
      name,
      `${opening}url(data:font/woff2;base64,${readFileSync(join(KATEX, file), "base64")})}`,
    ]),
  );
  const sheets = ["page.css", "verdicts.css", "figures.css"].map((file) => readFileSync(join(PAGE, file), "utf8"));
  const style = transformSync(katexStyle.replace(FONT_FACE, "") + sheets.join(""), {
    loader: "css",
    minify: true,
  }).code;
  const script = buildSync({
    entryPoints: [join(PAGE, "browser/main.ts")],
    bundle: true,
    minify: true,
    write: false,
    legalComments: "none",
    banner: { js: "/* Includes KaTeX (MIT), d3-contour (ISC) and parts of stdlib (Apache-2.0). */" },
  }).outputFiles[0].text;
  return Object.entries({ script, style, fontFaces })
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
}

export const pageAssetsForEsbuild = {
  name: NAME,
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${NAME}$`) }, () => ({ path: "page-assets", namespace: "virtual" }));
    build.onLoad({ filter: /./, namespace: "virtual" }, () => ({ contents: pageAssets() }));
  },
};

export const pageAssetsForVitest = {
  name: NAME,
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  load: (id) => (id === `\0${NAME}` ? pageAssets() : undefined),
};
