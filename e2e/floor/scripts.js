// Finds the web and language APIs that scripts use and a browser of the floor lacks.
// It asks the type checker what each name is, so it knows an element's or an array's methods too.
import { relative } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { data, lacking } from "./support.js";

const OWNERS = { ...data.api, ...data.javascript.builtins, ...data.javascript.builtins.Intl };

/** The browsers that lack a standard name. A mixin's member is judged by the best of the interfaces that have it. */
function lackOf(owner, name) {
  if (!owner) return lacking(OWNERS[name] ?? data.api.Window[name]);
  const own = OWNERS[owner.replace(/^Readonly|Constructor$/, "")];
  const exact = own?.[name] ?? own?.[`${name}_static`];
  const others = exact ? [exact] : Object.values(data.api).flatMap((members) => members[name] ?? []);
  return others.map((feature) => lacking(feature)).sort((a, b) => a.length - b.length)[0] ?? [];
}

/** Whether a name is followed by ?., as in navigator.vibrate?.(9), or is only tested for. */
function isGuarded(name) {
  const use = name.parent.kind === SyntaxKind.PropertyAccessExpression && name.parent.name === name ? name.parent : name;
  return (use.parent.expression === use && use.parent.questionDotToken) || use.parent.kind === SyntaxKind.TypeOfExpression;
}

function namesIn(node, names = []) {
  if (node.kind === SyntaxKind.Identifier) names.push(node);
  if (node.kind !== SyntaxKind.TypeReference) node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/** Lists the faults in a tsconfig's scripts. A line that has "floor:" and a reason in a comment is let off. */
export function scriptFaults(tsconfig) {
  const api = new API();
  try {
    const { program, checker } = api.createSnapshot({ openProjects: [tsconfig] }).getProjects()[0];
    return program
      .getRootFileNames()
      .filter((path) => path.endsWith(".js"))
      .flatMap((path) => {
        const file = program.getSourceFile(path);
        const lines = file.text.split("\n");
        const names = namesIn(file);
        return checker.getSymbolAtLocation(names).flatMap((symbol, i) => {
          const name = names[i];
          const standard = symbol?.declarations.find(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
          if (!standard || standard.kind === SyntaxKind.IndexSignature || isGuarded(name)) return [];
          const isMember = name.parent.name === name;
          if (isMember && name.parent.kind !== SyntaxKind.PropertyAccessExpression) return [];
          // A static member belongs to an unnamed type, so it goes by what stands before the dot.
          const before = isMember && name.parent.expression.text;
          const browsers = lackOf(
            isMember && (before && OWNERS[before] ? before : standard.resolve().parent.name?.text),
            name.text,
          );
          const line = file.text.slice(0, name.end).split("\n").length;
          if (!browsers.length || /\/\/ floor: \w/.test(lines[line - 1])) return [];
          return `${relative(".", path)}:${line}: ${name.text} needs more than ${browsers.join(", ")}`;
        });
      });
  } finally {
    api.close();
  }
}
