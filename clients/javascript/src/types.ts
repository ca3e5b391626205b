// The API's types. generate.js makes their source from openapi.yaml.

import type { components, GameEvent, Code as KnownCode, Move, paths, Unknown } from "./schema.js";

export type Schemas = Omit<components["schemas"], "GameEvent" | "Move"> & {
  GameEvent: GameEvent;
  Move: Move;
};
/** Any object of the schema, by name: `Schema<"Game">`. */
export type Schema<Name extends keyof Schemas> = Schemas[Name];
export type Session = Schema<"Session">;
export type Code = KnownCode | "offline" | Unknown;
export type Method = "get" | "post" | "put" | "patch" | "delete";

type Path<P = keyof paths> = P extends `/api/v1${infer R}` ? R : never;
type Operation<M extends Method, R extends string> = paths[`/api/v1${R}` & keyof paths][M];
/** The routes that take a method, without their `/api/v1`. */
export type Route<M extends Method> = {
  [R in Path]: Operation<M, R> extends { responses: unknown } ? R : never;
}[Path];

export interface Options {
  /** Whose token to send: by default the first player's, and with null nobody's. Text is a token or a school's key. */
  as?: Session | string | null;
  signal?: AbortSignal;
  /** For how many milliseconds a failure that may pass is tried again, or until which signal. */
  patience?: number | AbortSignal;
  /** Hears whether the server is being reached. */
  onLink?: (online: boolean) => void;
}

type Content<C> = C extends { "application/json": infer B } ? B : Blob;
type Arguments<O> = Options &
  (O extends { parameters: { path: infer Ids } } ? Ids : unknown) & {
    query?: O extends { parameters: { query?: infer Q } } ? Q : never;
    body?: O extends { requestBody?: { content: infer C } } ? Content<C> : never;
  } & (O extends { requestBody: object } ? { body: unknown } : unknown);

/** A call's arguments, which may be left out if none is required. */
export type Rest<M extends Method, R extends string> =
  object extends Arguments<Operation<M, R>> ? [Arguments<Operation<M, R>>?] : [Arguments<Operation<M, R>>];

type Json<Response> = Response extends { content: { "application/json": infer J } } ? J : undefined;
export type Reply<M extends Method, R extends string> =
  Operation<M, R> extends { responses: infer All } ? Json<All[keyof All & (200 | 201 | 202 | 204)]> : never;
export type Item<R extends string> = Reply<"get", R> extends { results: (infer I)[] } ? I : never;

export interface Settings {
  /** The server's address, without `/api/v1`. */
  url: string;
  /** Keeps tokens and unsent answers, as `localStorage` or `AsyncStorage` does. By default, memory does. */
  storage?: {
    getItem(key: string): string | null | undefined | Promise<string | null>;
    setItem(key: string, value: string): unknown;
  };
  /** Each request's `patience`: 30 seconds by default. */
  patience?: number;
  /** Whether `fetch` can stream. It is taken to, except in React Native. */
  streams?: boolean;
  /** The language of replies. By default it is the player's own, or else the device's. */
  language?: () => string;
  /** Words a failure that the API did not write, from its status, which is 0 if there was no reply. */
  explain?: (status: number) => string;
  /** Has the person send `POST /me/confirm`, and says whether they did. The request is then made again. */
  confirm?: (as: Session) => Promise<boolean>;
  onTokenEnded?: (as: Session) => void;
  /** Players whose tokens the app keeps elsewhere, and whose answers are sent too. */
  resting?: () => (Session | null)[];
  /** Hears that the outbox has changed, and of any answer that was dropped because the server refused it. */
  onOutbox?: (refused?: { answer: object; detail: string; code: string }) => void;
}
