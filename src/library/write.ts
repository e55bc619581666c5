import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { onDisk } from "./disk.ts";

/** The file holds its old text or the new one, whenever the process is stopped. */
export function writeAtomically(path: string, text: string): void {
  onDisk("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, text);
  });
}
