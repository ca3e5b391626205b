// The API's types, which are the client's, and those of the pages' routes.

import type { Schemas } from "../../clients/javascript/src/types";

export type * from "../../clients/javascript/src/types";

/** The types that nearly every module names, and so need no import. */
declare global {
  type Schema<Name extends keyof Schemas> = Schemas[Name];
  type ComponentChildren = import("preact").ComponentChildren;
  /** What a page is given: the `:names` of its route, and the query after its `?`. */
  type PageProps = { params: Record<string, string>; query: URLSearchParams };
}

export type Routes = Record<
  string,
  () => Promise<{ default: import("preact").FunctionComponent<PageProps> }>
>;
