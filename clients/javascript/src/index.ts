// A client of the Addi Cat's service: api.post("/games/{game_id}/moves", { game_id, as, body: move })

import { createFollowing } from "./following.js";
import { createOutbox, type Entry, type List } from "./outbox.js";
import { createRequests } from "./requests.js";
import type { Options, Schema, Session, Settings } from "./types.js";

export type { Answer } from "./outbox.js";
export { Problem, queryOf, randomId, sleep } from "./requests.js";
export type * from "./types.js";
export type Client = ReturnType<typeof createClient>;

const FRAMES_A_PAGE = 40;
const PAGES_KEPT = 25;

/** A list in storage. It is read afresh each time, since another tab may have changed it. */
function storedList<T>(storage: NonNullable<Settings["storage"]>, key: string): List<T> {
  let writing: Promise<unknown> = Promise.resolve();
  async function list(): Promise<T[]> {
    const text = await storage.getItem(key);
    try {
      return [...JSON.parse(text ?? "[]")];
    } catch {
      return [];
    }
  }
  async function change(edit: (items: T[]) => T[]) {
    const write = async () => storage.setItem(key, JSON.stringify(edit(await list())));
    writing = writing.then(write, write);
    await writing;
  }
  return { list, change };
}

export function createClient(settings: Settings) {
  const memory = new Map<string, string>();
  const { storage = { getItem: memory.get.bind(memory), setItem: memory.set.bind(memory) } } = settings;
  const sessions = storedList<Session>(storage, "addicat.sessions");

  /** The players who are signed in on this device. */
  const players = {
    list: sessions.list,
    /** Keeps a session, in the place of that player's earlier one, and sends the answers that waited for it. */
    async add(session: Session) {
      await sessions.change((all) => [
        ...new Map([...all, session].map((one) => [one.player.id, one])).values(),
      ]);
      outbox.flush();
      return session;
    },
    /** Forgets a session. `DELETE /tokens/current` is what ends its token. */
    remove: (session: Session) =>
      sessions.change((all) => all.filter(({ token }) => token !== session.token)),
  };
  const requests = createRequests(settings, players);
  const following = createFollowing(
    requests,
    settings.streams ?? globalThis.navigator?.product !== "ReactNative",
  );
  const outbox = createOutbox(requests, settings, storedList<Entry>(storage, "addicat.outbox"), sessions);
  following.watchers.add(outbox.flush);
  outbox.flush();

  /** A finished game's frames, in any order. Only the pages that are looked at are fetched. */
  function replay(of: Options & ({ game_id: string } | { share_code: string })) {
    const route = "game_id" in of ? "/games/{game_id}/replay/frames" : "/shared-replays/{share_code}/frames";
    const pages = new Map<number, Schema<"ReplayFrame">[]>();
    const startOf = (index: number) => index - (index % FRAMES_A_PAGE);
    /** The frame, if it has been fetched. */
    const peek = (index: number) => pages.get(startOf(index))?.[index % FRAMES_A_PAGE];
    /** The frame, or undefined past the end. Frame 0 is the deal. */
    async function frame(index: number) {
      const query = { from: startOf(index), limit: FRAMES_A_PAGE };
      if (!pages.has(query.from))
        pages.set(query.from, (await requests.call("get", route, { ...of, query })).results);
      if (pages.size > PAGES_KEPT) pages.delete([...pages.keys()][0]);
      return peek(index);
    }
    const frames = (): AsyncGenerator<Schema<"ReplayFrame">> => requests.pages(route, of);
    return { frame, peek, startOf, [Symbol.asyncIterator]: frames };
  }

  return { ...requests.api, ...following.api, players, outbox, replay };
}
