// The API's types, as the pages use them. `npm run types` generates their source from openapi.yaml.

import type { components, paths } from "../../build/api";

/** Any object of the schema, by name: `Schema<"Game">`. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

export type Method = "get" | "post" | "put" | "patch" | "delete";

/** The routes that take a method, without their `/api/v1`. */
export type Route<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends { responses: unknown }
    ? P extends `/api/v1${infer Rest}`
      ? Rest
      : never
    : never;
}[keyof paths];

type Operation<M extends Method, R extends string> = `/api/v1${R}` extends keyof paths
  ? paths[`/api/v1${R}`][M]
  : never;

type Ids<O> = O extends { parameters: { path: infer P } } ? P : unknown;
type Query<O> = O extends { parameters: { query?: infer Q } } ? Q : never;
type Body<O> = O extends { requestBody?: { content: infer C } }
  ? C extends { "application/json": infer B }
    ? B
    : Blob
  : never;

export type Arguments<M extends Method, R extends string> = Ids<Operation<M, R>> & {
  query?: Query<Operation<M, R>>;
  body?: Body<Operation<M, R>>;
  /** Whose token to send. By default, the first player signed in. */
  as?: Schema<"Session">;
  signal?: AbortSignal;
};

/** The arguments may be left out when the route has no id in it. */
export type Rest<M extends Method, R extends string> = R extends `${string}{${string}`
  ? [Arguments<M, R>]
  : [Arguments<M, R>?];

type Json<Replies, Status> = Status extends keyof Replies
  ? Replies[Status] extends { content: { "application/json": infer J } }
    ? J
    : undefined
  : never;

export type Reply<M extends Method, R extends string> =
  Operation<M, R> extends { responses: infer Replies } ? Json<Replies, 200 | 201 | 202 | 204> : never;

export type Item<R extends string> = Reply<"get", R> extends { results: (infer I)[] } ? I : never;

/** What a page is given: the `:names` of its route, and the query after its `?`. */
export type PageProps = { params: Record<string, string>; query: URLSearchParams };

export type Routes = Record<
  string,
  () => Promise<{ default: import("preact").FunctionComponent<PageProps> }>
>;
