// Lists the features that scripts use. TypeScript tells whose method a name is.

import { parse } from "acorn";
import ts from "typescript";
import { usesInMarkup } from "./markup.js";
import { data } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const OWNERS = { ...data.api, ...builtins, ...builtins.Intl };
const GLOBALS = { ...data.api.Window, ...data.api, ...builtins };
const OPTIONS = { allowJs: true, noEmit: true, target: ts.ScriptTarget.ESNext, types: [] };

/** Gives a function that lists the uses of any one of `paths`. */
export function scriptReader(paths) {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();

  function isBuiltIn(symbol) {
    return symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  }

  /** A type's name, and those of the types that it extends. */
  function namesOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const { symbol } = checker.getApparentType(type);
    const bases = symbol ? (checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? []) : [];
    return [symbol?.name.replace(/^Readonly|Constructor$/, ""), ...bases.flatMap(namesOf)];
  }

  function memberOf({ expression, name: { text: member } }) {
    const type = checker.getTypeAtLocation(expression);
    // Of an untyped value, only the likeliest owners are asked.
    const owners = type.flags & ts.TypeFlags.Any ? ["Array", "String"] : namesOf(type);
    const ownName = isBuiltIn(checker.getSymbolAtLocation(expression)) && expression.getText();
    for (const owner of ownName ? [ownName, ...owners] : owners) {
      const feature = (owner === ownName && OWNERS[owner]?.[`${member}_static`]) || OWNERS[owner]?.[member];
      if (feature?.__compat) return [`${owner}.${member}`, feature];
    }
  }

  function featureOf(node) {
    if (ts.isPropertyAccessExpression(node)) return memberOf(node);
    if (ts.isIdentifier(node) && node.parent.name !== node && isBuiltIn(checker.getSymbolAtLocation(node))) {
      return [node.text, GLOBALS[node.text]];
    }
    if (ts.isClassStaticBlockDeclaration(node))
      return ["a static block", classes.static.initialization_blocks];
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      return ["a lookbehind", patterns.lookbehind_assertion];
    }
  }

  return (path) => {
    const file = program.getSourceFile(path);
    // Newer syntax throws here. The script that turns old browsers away must be readable by them all.
    const syntax = path.endsWith("too-old.js")
      ? { ecmaVersion: 5 }
      : { ecmaVersion: 2022, sourceType: "module" };
    if (path.endsWith(".js")) parse(file.text, syntax);
    const uses = [];
    (function visit(node) {
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const [name, feature] = featureOf(node) ?? [];
      if (feature) uses.push({ line, name, feature });
      if (ts.isTaggedTemplateExpression(node)) uses.push(...usesInMarkup(wordsOf(node.template), line));
      ts.forEachChild(node, visit);
    })(file);
    return uses;
  };
}

function wordsOf({ text, head, templateSpans }) {
  return text ?? [head, ...templateSpans.map((span) => span.literal)].map((part) => part.text).join("$");
}
