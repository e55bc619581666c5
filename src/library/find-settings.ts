import { join } from "node:path";
import { folderWith, SETTINGS_FILE } from "./project.ts";
import type { Settings } from "./settings.ts";

/** The settings file that applies in `folder`: its own, or the nearest above it. */
export function settingsFileFor(folder: string): string | undefined {
  const found = folderWith([SETTINGS_FILE], folder);
  return found === undefined ? undefined : join(found, SETTINGS_FILE);
}

/** The settings in the file, or the defaults where there is none. */
export async function loadSettings(path: string | undefined): Promise<Settings> {
  return path === undefined ? { paths: [], options: {} } : (await import("./settings.ts")).readSettings(path);
}
