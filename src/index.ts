export type { Verdict } from "./judge/judgement.ts";
export { check } from "./library/check.ts";
export { loadSettings, settingsFileFor } from "./library/find-settings.ts";
export type { CheckedFile, CheckOptions, DocumentOptions, Exclusion, Input, TextInput } from "./library/options.ts";
export type { Settings } from "./library/settings.ts";
export { exitCodeOf, findingsIn, type Located } from "./report/findings.ts";
export { type FormatName, type Rendered, type RenderOptions, render } from "./report/formats.ts";
export type * from "./report/model.ts";
export { InputError } from "./support/errors.ts";
