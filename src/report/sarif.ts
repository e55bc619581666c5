import { createHash } from "node:crypto";
import { version } from "../../package.json";
import { contentOf, exitCodeOf, type Fault, faultsIn, findingsIn, type Located } from "./findings.ts";
import type { Place, Repair, Report } from "./model.ts";
import { messageOn } from "./wording.ts";

/** GitHub keeps no more of one run. */
const MAX_RESULTS = 5000;

const RULES = [
  {
    id: "refuted",
    short: "A step is false",
    full: "The two sides differ at a point that meets the assumptions.",
    help: "Apply one of the repairs, state the missing assumption, or mark the formula as given or wrong.",
  },
  {
    id: "conditional",
    short: "A step holds only under a condition",
    full: "The step is false in general, but true under an inequality that the text may give in words.",
    help: "State the condition with an assume directive.",
  },
  {
    id: "undecided",
    short: "A step could be neither shown nor refuted",
    full: "The step was understood, but no method decided it.",
    help: "Add an intermediate step or an assumption, or exempt the formula with skip.",
  },
  {
    id: "unchecked",
    short: "A declared step could not be read",
    full: "A directive declares this step, but it or one of its premises was not understood.",
    help: "Follow the reason in the message, or exempt the formula with skip.",
  },
  {
    id: "not-wrong",
    short: "A step marked wrong was not refuted",
    full: "A wrong directive expects a counterexample, and none was found.",
    help: "Remove the directive if the step has been corrected.",
  },
];

/** Single braces would read as placeholders, and square brackets as links. */
function messageOf(text: string): object {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/\[(?=[^[\]]*\]\()|\](?=\()/g, "\\$&") };
}

function artifactOf(path: string): object {
  return { uri: path.split("/").map(encodeURIComponent).join("/") };
}

function regionOf({ line, column, endLine, endColumn }: Partial<Place>): object | undefined {
  return line === undefined ? undefined : { startLine: line, startColumn: column, endLine, endColumn };
}

function locationOf(path: string, place: Partial<Place>): object {
  return { physicalLocation: { artifactLocation: artifactOf(path), region: regionOf(place) } };
}

function fixOf(repair: Repair, document: string): object {
  const replacements = [{ deletedRegion: regionOf(repair), insertedContent: { text: repair.replacement } }];
  return {
    description: messageOf(repair.description),
    artifactChanges: [{ artifactLocation: artifactOf(repair.path ?? document), replacements }],
  };
}

function resultOf(finding: Located, occurrences: Map<string, number>): object {
  const { claim, path, document } = finding;
  const ruleId = claim.expectedWrong ? "not-wrong" : claim.verdict;
  const hash = createHash("sha256")
    .update(`${path}\n${contentOf(claim.text)}`)
    .digest("hex")
    .slice(0, 32);
  const occurrence = (occurrences.get(hash) ?? 0) + 1;
  occurrences.set(hash, occurrence);
  return {
    ruleId,
    ruleIndex: RULES.findIndex(({ id }) => id === ruleId),
    level: "error",
    message: messageOf(messageOn(finding)),
    locations: [locationOf(path, claim)],
    partialFingerprints: { primaryLocationLineHash: `${hash}:${occurrence}` },
    relatedLocations: claim.citedBy?.map((place, id) => ({
      id,
      ...locationOf(place.path ?? document, place),
      message: messageOf("this result cites it"),
    })),
    fixes: claim.repairs?.map((repair) => fixOf(repair, document)),
  };
}

function notificationOf(fault: Fault): object {
  return { level: fault.level, message: messageOf(fault.message), locations: [locationOf(fault.path, fault)] };
}

/** SARIF 2.1.0, with findings only. */
export function sarifReport(report: Report): string {
  const findings = findingsIn(report);
  const notifications = faultsIn(report).map(notificationOf);
  if (findings.length > MAX_RESULTS) {
    const text = `only the first ${MAX_RESULTS} of ${findings.length} findings are listed`;
    notifications.push({ level: "warning", message: messageOf(text) });
  }
  const rules = RULES.map(({ id, short, full, help }) => ({
    id,
    shortDescription: { text: short },
    fullDescription: { text: full },
    help: { text: help },
  }));
  const occurrences = new Map<string, number>();
  const run = {
    tool: { driver: { name: "stepcheck", version, rules } },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: exitCodeOf(report) !== 2, toolExecutionNotifications: notifications }],
    results: findings.slice(0, MAX_RESULTS).map((finding) => resultOf(finding, occurrences)),
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return `${JSON.stringify(log, null, 2)}\n`;
}
