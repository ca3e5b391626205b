// Writes src/schema.ts from openapi.yaml. The schema keeps types and codes as open strings, and lists the known
// ones in their descriptions, with the fields that each brings. Here those lists become unions.

import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

/** Fields that a description names, but that may be absent. */
const OPTIONAL = /\.timeout$|^(total_called\.total|flip\.position)$/;
const unions = {};

/** Is given each field of the schema. The first that lists values is an object's `type` or `code`. */
function transform({ description = "" }, { path }) {
  const name = path.match(/^#\/components\/schemas\/(GameEvent|Move|Problem)\b/)?.[1];
  const listed = [...description.matchAll(/^\* `(\w+)`:(.*)/gm)];
  if (!name || listed.length === 0) return;
  const cases = listed.map(([, type, text]) => {
    const fields = (text.match(/(?<=`)\w+(?=`)/g) ?? []).filter(
      (field) => !OPTIONAL.test(`${type}.${field}`),
    );
    return `Case<"${name}", "${type}", "${fields.join('" | "')}">`;
  });
  if (name === "Problem") unions.Code ??= listed.map(([, code]) => `"${code}"`);
  else unions[name] ??= [...cases, `Case<"${name}", Unknown, never>`];
}

const schema = new URL("../../openapi.yaml", import.meta.url);
const types = astToString(await openapiTS(schema, { defaultNonNullable: false, transform }));
writeFileSync(
  new URL("src/schema.ts", import.meta.url),
  `${types.replace(/components\["schemas"\]\["(GameEvent|Move)"\]/g, "$1")}
/** Stands for any value that a newer server may send. At run time it is that value. */
export type Unknown = "(unknown)";
type Case<N extends "GameEvent" | "Move", T, F, S = components["schemas"][N]> =
  Omit<S, "type"> & { type: T } & Required<Pick<S, F & keyof S>>;
${Object.entries(unions)
  .map(([name, cases]) => `export type ${name} = ${cases.join("\n  | ")};`)
  .join("\n")}
`,
);
