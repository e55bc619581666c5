// Installs the locked packages unless they are there already, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { packages } = readJson("package-lock.json");

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  return (
    existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === packages[folder].version
  );
}

if (!Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every(isInstalled)) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
