import { between, type Delimited, DISPLAY_BEGIN } from "../delimiters.ts";
import type { Scanner } from "../scanner.ts";

const PLAIN_DEFINITION =
  /^\\[a-z]+\*?\s*\{?\s*(\\[a-zA-Z]+)\s*\}?\s*\{\s*(\\(?:begin|end)\s*\{[a-zA-Z*]+\}|\\[[\]]|\$\$)\s*\}$/;
const WRAPPING_DEFINITION =
  /^\\[a-z]+\*?\s*\{?\s*(\\[a-zA-Z]+)\s*\}?\s*(?:\[1\]|#1)\s*\{\s*(\\begin\s*\{[a-zA-Z*]+\}|\\\[)\s*#1\s*\\(?:end|\])/;
const ENVIRONMENT_DEFINITION = /^\\(?:re)?newenvironment\s*\{([a-zA-Z*]+)\}\s*\{\s*(\\begin\s*\{[a-zA-Z*]+\}|\\\[)/;
const COMMAND = /\\end\s*\{(?:equation|align|eqnarray)\*?\}|\\[a-zA-Z]+/g;
const BEGIN = /\\begin\s*\{([a-zA-Z*]+)\}/y;

/** An author's own names for displays: `\be` … `\ee`, `\eq{…}`, or an environment around `equation`. */
export class Shorthands {
  private readonly openers = new Set<string>();
  private readonly closers = new Set<string>();
  private readonly wrappers = new Set<string>();
  private readonly environments = new Set<string>();

  learn(definition: string): void {
    const [, name, body] = PLAIN_DEFINITION.exec(definition) ?? [];
    if (name !== undefined) {
      if (opensDisplay(body)) this.openers.add(name);
      if (closesDisplay(body)) this.closers.add(name);
      return;
    }
    const wrapper = WRAPPING_DEFINITION.exec(definition);
    if (wrapper && opensDisplay(wrapper[2])) this.wrappers.add(wrapper[1]);
    const environment = ENVIRONMENT_DEFINITION.exec(definition);
    if (environment && opensDisplay(environment[2])) this.environments.add(environment[1]);
  }

  formulaAt(scanner: Scanner, command: string, start: number): Delimited | undefined {
    const after = start + command.length;
    if (this.wrappers.has(command)) {
      const end = scanner.groupEnd(after);
      return end === undefined ? undefined : between(start, `${command}{`, end - 1, "}", true);
    }
    if (!this.openers.has(command)) return undefined;
    for (let next = scanner.matchAt(COMMAND, after); next; next = scanner.matchAt(COMMAND, next.index + 1)) {
      const [closer] = next;
      if (closer.endsWith("}") || this.closers.has(closer)) return between(start, command, next.index, closer, true);
      if (this.openers.has(closer)) break;
    }
    return undefined;
  }

  environmentAt(scanner: Scanner, start: number): Delimited | undefined {
    const begin = scanner.matchAt(BEGIN, start);
    if (!begin || !this.environments.has(begin[1])) return undefined;
    const closer = `\\end{${begin[1]}}`;
    const close = scanner.next(closer, start);
    return close === Infinity ? undefined : between(start, begin[0], close, closer, true);
  }
}

function opensDisplay(latex: string): boolean {
  return latex === "\\[" || latex === "$$" || DISPLAY_BEGIN.test(latex);
}

function closesDisplay(latex: string): boolean {
  return (
    latex === "\\]" || latex === "$$" || (latex.startsWith("\\end") && opensDisplay(latex.replace("end", "begin")))
  );
}
