// The library against a real server: node library.mjs URL CASE
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { createClient, queryOf, sleep } from "addicat-client";

const [url, name] = process.argv.slice(2);
const kept = new Map();
const storage = { getItem: async (key) => kept.get(key), setItem: async (key, text) => kept.set(key, text) };
const signUp = async (api, body = {}) => api.players.add(await api.post("/players", { as: null, body }));
const account = { username: `u${Date.now()}`, password: "plum tree ladder 7" };
const answersOf = async (api, as) => JSON.parse(await (await api.file("/me/export", { as })).blob.text());
const count = async (api, as, card) => JSON.stringify(await answersOf(api, as)).split(`"card":"${card}"`).length - 1;
const until = async (isSo) => {
  while (!isSo()) await sleep(20);
};

await {
  async polls_pages_and_replays() {
    const api = createClient({ url, streams: false });
    await signUp(api);
    const { id: game_id } = await api.post("/games", { body: { kind: "war", bots: ["easy"] } });
    const seen = [];
    const following = api.followGame({ game_id, onUpdate: ({ events }) => seen.push(...events) });
    await until(() => seen.length);
    api.setActive(false);
    const before = seen.length;
    await api.post("/games/{game_id}/stop", { game_id });
    await sleep(300);
    assert.equal(seen.length, before);
    api.setActive(true);
    await following;
    assert.deepEqual(seen, (await api.get("/games/{game_id}/events", { game_id })).events);

    const frames = [];
    for await (const frame of api.replay({ game_id })) frames.push(frame);
    assert.deepEqual(await api.replay({ game_id }).frame(frames.length - 1), frames.at(-1));
    for (const kind of ["memory", "quick"]) await api.post("/games", { body: { kind, bots: ["easy"] } });
    assert.equal((await api.everything("/games", { query: { limit: 1 } })).length, 3);
    await assert.rejects(api.get("/games/{game_id}", { game_id: "none" }), { code: "not_found" });
  },

  async inbox_and_failing_handler() {
    const api = createClient({ url });
    await signUp(api);
    const versions = [];
    const leaving = new AbortController();
    const following = api.followInbox({ signal: leaving.signal, onInbox: ({ version }) => versions.push(version) });
    await until(() => versions.length === 1);
    const { id: game_id } = await api.post("/games", { body: { kind: "war", seat_count: 2 } });
    await api.post("/games/{game_id}/start", { game_id, body: { bots: ["easy"] } });
    await until(() => versions.length > 1);
    leaving.abort();
    await following;
    await assert.rejects(api.followGame({ game_id, onUpdate: () => Promise.reject(new Error("Mine")) }), /Mine/);
  },

  async a_key_follows_a_schools_answers() {
    const api = createClient({ url });
    await signUp(api, account);
    await api.post("/me/confirm", { body: { password: account.password } });
    const { id: school_id } = await api.post("/schools", { body: { name: "Hill" } });
    const { id: class_id } = await api.post("/schools/{school_id}/classes", { school_id, body: { name: "Two" } });
    await api.post("/classes/{class_id}/pupils", { class_id, body: { first_name: "Sam" } });
    const [{ card_secret }] = await api.everything("/classes/{class_id}/cards", { class_id });
    const sam = await api.players.add(await api.post("/pupil-tokens", { body: { card_secret } }));
    const { id: key_id, key } = await api.post("/schools/{school_id}/keys", { school_id, body: { name: "Charts", scope: "read" } });
    let cursor;
    async function news(...cards) {
      for (const card of cards) await api.outbox.add(sam, { card, total: 5 });
      while ((await api.outbox.waiting(sam)).length) await api.outbox.flush();
      for (const sizes = []; ; ) {
        const page = await api.get("/schools/{school_id}/answers", { school_id, as: key, query: { cursor, limit: 2 } });
        sizes.push(page.results.length);
        cursor = page.next ? queryOf(page.next).cursor : page.resume;
        if (!page.next) return sizes;
      }
    }
    assert.deepEqual(await news("1+4", "2+3", "3+2"), [2, 1]);
    assert.deepEqual(await news("4+1"), [1]);

    await api.delete("/schools/{school_id}/keys/{key_id}", { school_id, key_id });
    await assert.rejects(news(), { code: "invalid_token" });
    assert.equal((await api.players.list()).length, 2);
  },

  async confirmation() {
    let asked = 0;
    async function confirm(as) {
      if (++asked === 1) return false;
      await api.post("/me/confirm", { as, body: { password: account.password } });
      return true;
    }
    const api = createClient({ url, confirm });
    await signUp(api, account);
    const { id: school_id } = await api.post("/schools", { body: { name: "Hill" } });
    const erase = () => api.delete("/schools/{school_id}", { school_id });
    await assert.rejects(erase(), { code: "confirmation_required" });
    await erase();
    assert.equal(asked, 2);
  },

  async retry_after() {
    const times = [];
    const busy = createServer((_, response) => {
      times.push(Date.now());
      response.writeHead(times.length < 3 ? 503 : 200, { "Retry-After": 2, Connection: "close" }).end("{}");
    });
    await new Promise((ready) => busy.listen(0, "127.0.0.1", ready));
    const api = createClient({ url: `http://127.0.0.1:${busy.address().port}` });
    await assert.rejects(api.get("/server", { patience: 1000 }), { code: "offline", retryAfter: 2 });
    await api.get("/server");
    assert.ok(times[2] - times[1] >= 2000);
    busy.close();
  },

  async outbox() {
    const refused = [];
    const api = createClient({ url, storage, onOutbox: (refusal) => refusal && refused.push(refusal.answer.card) });
    const [ada, ben] = [await signUp(api, account), await signUp(api)];
    await api.delete("/tokens/current", { as: ada });
    await api.outbox.add(ada, { card: "2+3", total: 5, elapsed_ms: 1234.5 });
    for (const card of ["4+4", "nonsense", "4+4"]) await api.outbox.add(ben, { card, total: 8 });
    await api.outbox.flush();
    assert.deepEqual(refused, ["nonsense"]);
    assert.deepEqual([await count(api, ben, "4+4"), await count(api, ben, "2+3")], [2, 0]);
    assert.deepEqual(await api.players.list(), [ben]);

    const reopened = createClient({ url, storage });
    const back = await reopened.players.add(await reopened.post("/tokens", { as: null, body: account }));
    await reopened.outbox.flush();
    assert.equal(await count(api, back, "2+3"), 1);
    assert.deepEqual(await reopened.outbox.waiting(back), []);
  },

  async outbox_of_a_practice() {
    const api = createClient({ url });
    const as = await signUp(api);
    const { id: practice_id, questions } = await api.post("/practices", { body: { offline: true } });
    await api.outbox.add(as, { practice_id, number: 99, attempt: 1 });
    await api.outbox.add(as, { practice_id: "gone", number: 1, attempt: 1, card: "2+3", total: 5 });
    for (const { number } of questions) {
      for (const attempt of [1, 2]) await api.outbox.add(as, { practice_id, number, attempt, elapsed_ms: 0.5 });
    }
    await api.outbox.flush();
    assert.equal((await api.get("/practices/{practice_id}", { practice_id })).status, "finished");
    assert.deepEqual(await api.outbox.waiting(as), []);
  },

  async outbox_waits_thirty_days() {
    const api = createClient({ url });
    const gone = await api.post("/players", { body: {} });
    await api.outbox.add(gone, { card: "2+3", total: 5 });
    await api.outbox.flush();
    const now = Date.now();
    for (const [days, left] of [[29, 1], [31, 0]]) {
      Date.now = () => now + days * 86_400_000;
      await api.outbox.flush();
      assert.equal((await api.outbox.waiting(gone)).length, left);
    }
  },
}[name]();
