/** Made at build time by scripts/page-assets.mjs. */
declare module "virtual:page-assets" {
  /** The bundle of browser/main.ts, with KaTeX. */
  export const script: string;
  export const style: string;
  /** An `@font-face` rule with its font inlined, by a name such as `Main-Regular`. */
  export const fontFaces: Readonly<Record<string, string>>;
}
