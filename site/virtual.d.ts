// These modules are made by scripts/site-modules.js.

/** The single-file build, and the imports that it stands for. */
declare module "virtual:prall/library" {
  const library: { text: string; entryNames: string[] };
  export default library;
}

/** site/frame, as one script. */
declare module "virtual:prall/frame" {
  const script: string;
  export default script;
}

/** Declaration files, by path. */
declare module "virtual:prall/declarations" {
  const files: Record<string, string>;
  export default files;
}
