// Loads what the server says of itself, such as its sign-in providers and its operator's links.

import { api } from "./api.js";
import { useLoad } from "./loading.js";

/** @type {Schema<"Server"> | undefined} */
let known;

/**
 * Loads `GET /server` as `useLoad` would. Once it has been answered, it is not asked again until a reload.
 */
export function useServer() {
  const loaded = useLoad(async () => {
    known ??= await api.get("/server");
    return known;
  });
  return { ...loaded, data: known };
}
