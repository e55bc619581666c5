import { basename, dirname, relative, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type ChokidarOptions, watch } from "chokidar";
import { isInside, statOf } from "../library/disk.ts";
import { messageOf } from "../library/faults.ts";
import { isNeverSearched } from "../library/folders.ts";
import { say } from "./output.ts";

/** An editor's save is often several events. */
const SETTLE_MILLISECONDS = 10;
/** For 50 ms after reporting a change, chokidar drops further ones to the same file. */
const BLIND_MILLISECONDS = 60;

/** Whether the watcher of `root` sees the file. A document may include one from a folder that is never searched. */
function isReached(root: string, file: string): boolean {
  return isInside(root, file) && !relative(root, file).split(sep).slice(0, -1).some(isNeverSearched);
}

/** Tells when a file that matters has changed. Paths are absolute. */
export class Changes {
  private readonly watched = new Set<string>();
  private readonly starting: Promise<void>[] = [];
  private hasChanged = false;
  private wake = (): void => {};

  constructor(
    private readonly folders: readonly string[],
    private readonly matters: (path: string) => boolean,
  ) {
    for (const folder of folders) {
      this.watch(folder, {
        ignored: (path, stats) => path !== folder && stats?.isDirectory() === true && isNeverSearched(basename(path)),
      });
    }
  }

  /** Watches the files' folders, so that a file is noticed when it is created or replaced. */
  async watchBeside(files: Iterable<string>): Promise<void> {
    for (const file of files) {
      const folder = dirname(file);
      if (this.watched.has(folder) || this.folders.some((root) => isReached(root, file))) continue;
      if (statOf(folder)?.isDirectory()) this.watch(folder, { depth: 0 });
    }
    await Promise.all(this.starting.splice(0));
  }

  /** Resolves once something has changed since it last resolved. */
  async next(): Promise<void> {
    if (!this.hasChanged) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    await setTimeout(SETTLE_MILLISECONDS);
    this.hasChanged = false;
  }

  private async notice(path: string): Promise<void> {
    if (!this.matters(path)) return;
    const modified = statOf(path)?.mtimeMs;
    this.hasChanged = true;
    this.wake();
    await setTimeout(BLIND_MILLISECONDS);
    if (statOf(path)?.mtimeMs !== modified) await this.notice(path);
  }

  private watch(folder: string, options: ChokidarOptions): void {
    this.watched.add(folder);
    const watcher = watch(folder, {
      ...options,
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
    })
      .on("all", (_event, path) => this.notice(path))
      .on("error", (error) => say(`warning: some changes may go unnoticed: ${messageOf(error)}\n`));
    this.starting.push(new Promise((resolve) => watcher.once("ready", resolve)));
  }
}
