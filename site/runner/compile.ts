// TypeScript to JavaScript modules. No pass moves code to another line, so a line in a stack
// trace is a line of the editor, and no source map is needed.
import { tsPlugin } from "@sveltejs/acorn-typescript";
import {
  type Function as FunctionNode,
  type Literal,
  type Node,
  Parser,
  type Statement,
  type ThrowStatement,
} from "acorn";
import { findNodeAt, simple as walk } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { LOOP_GUARD, type Problem, type Program, THROW_NOTE } from "../frame/protocol.ts";

/** In characters: about 25,000 lines. */
const SOURCE_LIMIT = 1_000_000;
const MAIN_PATH = "examples/";

export interface CompileOptions {
  /** The packages that can be imported. */
  packages: readonly string[];
  /** The texts that can be imported, by a path that starts with examples/. */
  files: Readonly<Record<string, string>>;
  /** Makes loops and recursion call the frame's guard, and each `throw` tell its line. */
  guardLoops?: boolean;
}

class CompileError extends Error implements Problem {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

const PARSING = { ecmaVersion: "latest", sourceType: "module", locations: true } as const;

function withoutTypes(source: string): string {
  try {
    return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    // Sucrase blames the start of the outermost arrow function, which is the whole set-up.
    if (error instanceof SyntaxError) Parser.extend(tsPlugin()).parse(source, PARSING);
    throw error;
  }
}

function parseTypeScript(source: string): { code: string; tree: Node } {
  try {
    const code = withoutTypes(source);
    return { code, tree: Parser.parse(code, PARSING) };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    if (error instanceof RangeError) throw new CompileError("The code is nested too deeply.");
    throw new CompileError(message.replace(/ \(\d+:\d+\)$/, ""), loc?.line);
  }
}

function mentions(tree: Node, name: string): boolean {
  const isIt = (type: string, node: Node): boolean =>
    type === "Identifier" && "name" in node && node.name === name;
  return findNodeAt(tree, undefined, undefined, isIt) !== undefined;
}

class Compiler {
  readonly modules: Record<string, string> = {};
  readonly #options: CompileOptions;

  constructor(options: CompileOptions) {
    this.#options = options;
  }

  script(source: string, path: string): string {
    const { code, tree } = parseTypeScript(source);
    const output = new MagicString(code);
    const guard = ({ body }: { body: Statement }): void => {
      if (!this.#options.guardLoops) return;
      output.appendLeft(body.start, `{${LOOP_GUARD}();`).appendLeft(body.end, "}");
    };
    // Firefox runs the frame on the page's thread, where nothing else can stop a recursion.
    const guardRecursion = (name: string | undefined, { body }: FunctionNode): void => {
      if (!this.#options.guardLoops || !name || !mentions(body, name)) return;
      if (body.type === "BlockStatement") output.appendLeft(body.start + 1, `${LOOP_GUARD}();`);
      else output.appendLeft(body.start, `(${LOOP_GUARD}(),`).appendLeft(body.end, ")");
    };
    const noteThrow = ({ argument, loc }: ThrowStatement): void => {
      if (!this.#options.guardLoops || path !== MAIN_PATH) return;
      output
        .appendLeft(argument.start, ` ${THROW_NOTE}(${loc!.start.line},(`)
        .appendLeft(argument.end, "))");
    };
    const link = ({ source: from, end }: Node & { source?: Literal | null }): void => {
      if (!from) return;
      const name = this.#resolve(String(from.value), path, from.loc!.start.line);
      // Every file becomes JavaScript, so attributes such as `with { type: "json" }` must go.
      const lineBreaks = code.slice(from.end, end).replace(/[^\n]/g, "");
      output.update(from.start, end, `${JSON.stringify(name)};${lineBreaks}`);
    };
    walk(tree, {
      ForStatement: guard,
      ForInStatement: guard,
      ForOfStatement: guard,
      WhileStatement: guard,
      DoWhileStatement: guard,
      FunctionDeclaration: (node) => guardRecursion(node.id?.name, node),
      VariableDeclarator({ id, init }): void {
        const isFunction =
          init?.type === "ArrowFunctionExpression" || init?.type === "FunctionExpression";
        if (isFunction && id.type === "Identifier") guardRecursion(id.name, init);
      },
      ThrowStatement: noteThrow,
      ImportDeclaration: link,
      ExportNamedDeclaration: link,
      ExportAllDeclaration: link,
    });
    return output.toString();
  }

  /** Gives the name that the import map knows, and compiles the file if it is new. */
  #resolve(specifier: string, importer: string, line: number): string {
    const { packages, files } = this.#options;
    if (packages.includes(specifier)) return specifier;
    const url = specifier.startsWith(".") ? new URL(specifier, `file:///${importer}`) : undefined;
    const path = url?.pathname.slice(1) ?? "";
    if (!url || !Object.hasOwn(files, path)) {
      const known = `${packages.join(", ")} and the files of the examples`;
      throw new CompileError(`Cannot import “${specifier}”. There are ${known}.`, line);
    }
    const name = path + url.search;
    if (!Object.hasOwn(this.modules, name)) {
      this.modules[name] = ""; // Ends a cycle of imports.
      this.modules[name] = this.#file(files[path], name);
    }
    return name;
  }

  #file(text: string, name: string): string {
    if (name.endsWith(".ts")) return this.script(text, name);
    const literal = JSON.stringify(text);
    return `export default ${name.endsWith(".json") ? `JSON.parse(${literal})` : literal};`;
  }
}

/** Compiles a sketch as if it were a file in examples/. Throws a `CompileError`. */
export function compile(source: string, options: CompileOptions): Program {
  if (source.length > SOURCE_LIMIT) {
    throw new CompileError(
      `A sketch holds at most ${SOURCE_LIMIT.toLocaleString("en")} characters.`,
    );
  }
  const compiler = new Compiler(options);
  return { main: compiler.script(source, MAIN_PATH), modules: compiler.modules };
}
