// The API's types, which are the client's, and those of the pages' routes.

export type * from "../../clients/javascript/src/types";

/** What a page is given: the `:names` of its route, and the query after its `?`. */
export type PageProps = { params: Record<string, string>; query: URLSearchParams };

export type Routes = Record<
  string,
  () => Promise<{ default: import("preact").FunctionComponent<PageProps> }>
>;
