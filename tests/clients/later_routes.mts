// Uses every route added since release 0.1.0 through the generated client: node later_routes.mjs URL TOKEN CODE
// It throws at a wrong reply, and ends by printing the routes that answered with a success.
import createClient from "openapi-fetch";
import type { components, paths } from "./addicat.js";

type Schemas = components["schemas"];
declare const process: { argv: string[] };

const answered = new Set<string>();

function clientOf(token?: string) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const client = createClient<paths>({ baseUrl: process.argv[2], headers });
  client.use({
    onResponse({ request, response, schemaPath }) {
      if (response.ok) answered.add(`${request.method} ${schemaPath}`);
    },
  });
  return client;
}
type Client = ReturnType<typeof clientOf>;

function ok<Data>({ data, error }: { data?: Data; error?: Schemas["Problem"] }): NonNullable<Data> {
  if (data === undefined || data === null) throw new Error(JSON.stringify(error));
  return data;
}

function same<Value>(found: Value, expected: Value) {
  const [one, other] = [JSON.stringify(found), JSON.stringify(expected)];
  if (one !== other) throw new Error(`Expected ${other}, and found ${one}`);
}

const cardsOf = (page: Schemas["ProgressAnswerPage"]) => page.results.map(({ card }) => card);

async function practise(api: Client) {
  const { id, question } = ok(await api.POST("/api/v1/practices", { body: { length: 10 } }));
  const { number, attempt, card } = ok({ data: question });
  const params = { path: { practice_id: id } };
  const body = { number, attempt, total: card.value };
  same(ok(await api.POST("/api/v1/practices/{practice_id}/answers", { params, body })).correct, true);
  same(ok(await api.GET("/api/v1/practices/{practice_id}", { params })).question?.number, number + 1);
  const playing = ok(await api.GET("/api/v1/practices", { params: { query: { status: "playing" } } }));
  same(
    playing.results.map((practice) => practice.id),
    [id],
  );
}

async function answerOffline(api: Client, card: string) {
  const body = { answers: [{ id: "tablet-1_1", card, total: 7 }] };
  same(ok(await api.POST("/api/v1/me/answers", { body })).stored, 1);
  same(ok(await api.POST("/api/v1/me/answers", { body })).repeated, 1);
  same(cardsOf(ok(await api.GET("/api/v1/me/progress/answers"))), [card]);
}

async function* inboxesOf(api: Client): AsyncGenerator<Schemas["Inbox"], void> {
  const stream = ok(await api.GET("/api/v1/me/inbox/stream", { parseAs: "stream" }));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let unread = ""; ; ) {
      const lines = (unread + ok({ data: (await reader.read()).value })).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
    }
  } finally {
    await reader.cancel();
  }
}

async function playAtHome(parent: Client) {
  const { id: child_id } = ok(await parent.POST("/api/v1/me/children", { body: {} }));
  const params = { path: { child_id } };
  const child = clientOf(ok(await parent.POST("/api/v1/me/children/{child_id}/tokens", { params })).token);
  await answerOffline(child, "3+4");
  same(cardsOf(ok(await parent.GET("/api/v1/me/children/{child_id}/progress/answers", { params }))), ["3+4"]);

  const playmates = ok(await parent.GET("/api/v1/me/playmates")).results;
  same(
    playmates.map(({ player_id, relation }) => [player_id, relation]),
    [[child_id, "family"]],
  );
  async function invite() {
    const body: Schemas["NewGame"] = { kind: "war", seat_count: 2, calls: true, invited_ids: [child_id] };
    return { game_id: ok(await parent.POST("/api/v1/games", { body })).id };
  }

  const { version } = ok(await child.GET("/api/v1/me/inbox"));
  const polled = child.GET("/api/v1/me/inbox", { params: { query: { version, wait: 30 } } });
  const first = await invite();
  same(
    ok(await polled).invitations.map(({ game_id }) => game_id),
    [first.game_id],
  );
  const accepted = ok(
    await child.POST("/api/v1/games/{game_id}/accept", { params: { path: first }, body: {} }),
  );
  same([accepted.status, accepted.calls], ["playing", true]);

  const second = await invite();
  for await (const { invitations } of inboxesOf(child)) {
    same(
      invitations.map(({ game_id }) => game_id),
      [second.game_id],
    );
    break;
  }
  ok(await child.POST("/api/v1/games/{game_id}/decline", { params: { path: second } }));
  same(ok(await child.GET("/api/v1/me/inbox")).invitations, []);
}

async function keepSafe(parent: Client) {
  const body: Schemas["ChildDetails"] = { plays_with: "friends" };
  const { id: child_id } = ok(await parent.POST("/api/v1/me/children", { body }));
  const ofChild = { params: { path: { child_id } } };
  const child = clientOf(ok(await parent.POST("/api/v1/me/children/{child_id}/tokens", ofChild)).token);
  const { token, player } = ok(await clientOf().POST("/api/v1/players", { body: {} }));
  const game = ok(await clientOf(token).POST("/api/v1/games", { body: { kind: "war" } }));
  ok(await child.POST("/api/v1/games/join", { body: { code: ok({ data: game.join_code }) } }));
  same(ok(await parent.GET("/api/v1/me/children/{child_id}/games", ofChild)).results[0].id, game.id);
  const report: Schemas["NewReport"] = { player_id: player.id, game_id: game.id, reason: "pestering" };
  same(ok(await parent.POST("/api/v1/reports", { body: report })).reason, "pestering");

  const params = { path: { child_id, player_id: player.id } };
  const own = ok(await parent.PUT("/api/v1/me/blocks/{player_id}", { params }));
  same(ok(await parent.GET("/api/v1/me/blocks")).results, [own]);
  await parent.DELETE("/api/v1/me/blocks/{player_id}", { params });
  const childs = ok(await parent.PUT("/api/v1/me/children/{child_id}/blocks/{player_id}", { params }));
  same(ok(await parent.GET("/api/v1/me/children/{child_id}/blocks", ofChild)).results, [childs]);
  await parent.DELETE("/api/v1/me/children/{child_id}/blocks/{player_id}", { params });
  same(ok(await child.GET("/api/v1/me/blocks")).results, []);

  same(ok(await parent.GET("/api/v1/me/children/{child_id}/share-links", ofChild)).results, []);
  const guest = { guest_token: ok(await clientOf().POST("/api/v1/players", { body: {} })).token };
  const added = await parent.POST("/api/v1/me/children/{child_id}/history", { ...ofChild, body: guest });
  same(ok(added).id, child_id);
}

async function teach(teacher: Client) {
  const school = ok(await teacher.POST("/api/v1/schools", { body: { name: "Hill", time_zone: "UTC" } }));
  const inSchool = { params: { path: { school_id: school.id } }, body: { name: "Year 2" } };
  const room = ok(await teacher.POST("/api/v1/schools/{school_id}/classes", inSchool));
  const params = { path: { class_id: room.id } };
  const name = { first_name: "Samira", last_name: "Stone" };
  const { id: pupil_id, pictures } = ok(
    await teacher.POST("/api/v1/classes/{class_id}/pupils", { params, body: name }),
  );

  const { version } = ok(await teacher.GET("/api/v1/classes/{class_id}/lesson", { params }));
  const polled = teacher.GET("/api/v1/classes/{class_id}/lesson", {
    params: { ...params, query: { version, wait: 30 } },
  });
  const body = { class_code: room.code, pupil_id, pictures } as Schemas["PupilSignIn"];
  const pupil = clientOf(ok(await clientOf().POST("/api/v1/pupil-tokens", { body })).token);
  same(ok(await polled).signed_in_ids, [pupil_id]);

  await answerOffline(pupil, "2+5");
  const ofPupil = { params: { path: { pupil_id } } };
  same(cardsOf(ok(await teacher.GET("/api/v1/pupils/{pupil_id}/progress/answers", ofPupil))), ["2+5"]);
  const ofSchool = { params: { path: { school_id: school.id } } };
  same(cardsOf(ok(await teacher.GET("/api/v1/schools/{school_id}/answers", ofSchool))), ["2+5"]);
  const ofClass = ok(await teacher.GET("/api/v1/classes/{class_id}/progress/answers", { params })).results;
  same(
    ofClass.map((answer) => [answer.pupil_id, answer.card]),
    [[pupil_id, "2+5"]],
  );
  const leavers = ok(await teacher.GET("/api/v1/classes/{class_id}/leavers", { params })).results;
  same(
    leavers.map((leaver) => leaver.pupil_id),
    [pupil_id],
  );
  await withdrawLinks(teacher, pupil, school.id);
  await readWithKey(teacher, school.id);
  await followAtHome(teacher, room.id, pupil_id);
}

async function readWithKey(admin: Client, school_id: string) {
  const params = { path: { school_id } };
  const body = { name: "Dashboard", scope: "read" as const };
  const { id: key_id, key } = ok(await admin.POST("/api/v1/schools/{school_id}/keys", { params, body }));
  same(ok(await clientOf(key).GET("/api/v1/schools/{school_id}/classes", { params })).results[0].code, "");
  await admin.DELETE("/api/v1/schools/{school_id}/keys/{key_id}", { params: { path: { school_id, key_id } } });
  same(ok(await admin.GET("/api/v1/schools/{school_id}/keys", { params })).results, []);
}

/** The teacher is also the pupil's parent. */
async function followAtHome(adult: Client, class_id: string, pupil_id: string) {
  const [ofClass, ofPupil] = [{ params: { path: { class_id } } }, { params: { path: { pupil_id } } }];
  const letters = await adult.POST("/api/v1/classes/{class_id}/home-codes", { ...ofClass, body: {} });
  const body = { code: ok(letters).results[0].code };
  same(ok(await adult.POST("/api/v1/me/pupils", { body })).id, pupil_id);
  same(ok(await adult.GET("/api/v1/me/pupils/{pupil_id}/progress", ofPupil)).attempts, 1);
  same(ok(await adult.POST("/api/v1/me/pupils/{pupil_id}/tokens", { ...ofPupil, body: {} })).player.at_home, true);
  await adult.DELETE("/api/v1/me/pupils/{pupil_id}", ofPupil);
  ok(await adult.POST("/api/v1/me/pupils", { body }));
  await adult.DELETE("/api/v1/pupils/{pupil_id}/home-codes", ofPupil);
  const [{ id: link_id }] = ok(await adult.GET("/api/v1/classes/{class_id}/home-links", ofClass)).results;
  await adult.DELETE("/api/v1/pupils/{pupil_id}/home-links/{link_id}", { params: { path: { pupil_id, link_id } } });
  same(ok(await adult.GET("/api/v1/me/pupils")).results, []);
}

async function withdrawLinks(admin: Client, pupil: Client, school_id: string) {
  const game = ok(await pupil.POST("/api/v1/games", { body: { kind: "memory" } }));
  const params = { path: { game_id: game.id } };
  ok(await pupil.POST("/api/v1/games/{game_id}/resign", { params, body: {} }));
  const share = async () => ok(await admin.POST("/api/v1/games/{game_id}/replay/share", { params })).code;
  const inSchool = { params: { path: { school_id } } };
  const listed = async () =>
    ok(await admin.GET("/api/v1/schools/{school_id}/share-links", inSchool)).results.map(({ code }) => code);

  const share_code = await share();
  same(await listed(), [share_code]);
  const own = ok(await admin.GET("/api/v1/me/share-links", { params: { query: { game_ids: [game.id] } } }));
  same(own.results[0].code, share_code);
  await admin.DELETE("/api/v1/schools/{school_id}/share-links/{share_code}", {
    params: { path: { school_id, share_code } },
  });
  same(await listed(), []);
  await share();
  await admin.DELETE("/api/v1/schools/{school_id}/share-links", inSchool);
  same(await listed(), []);
}

async function lookAfterDevices(api: Client, account: Schemas["SignIn"]) {
  ok(await api.POST("/api/v1/me/confirm", { body: { password: account.password } }));
  ok(await clientOf().POST("/api/v1/tokens", { body: { ...account, device_name: "Phone" } }));
  const listed = async () => ok(await api.GET("/api/v1/tokens")).results;
  const [phone] = await listed();
  same(phone?.device_name, "Phone");
  await api.DELETE("/api/v1/tokens/{token_id}", { params: { path: { token_id: ok({ data: phone }).id } } });
  await api.DELETE("/api/v1/tokens");
  same(
    (await listed()).map(({ current }) => current),
    [true],
  );
}

async function linkAndSignIn(api: Client, password: string) {
  const provider = ok(await api.GET("/api/v1/server")).providers[0].id;
  const begun = { provider, redirect_uri: "http://127.0.0.1/back" };
  const { url, nonce, code_verifier } = ok(await api.POST("/api/v1/tokens/oidc/flows", { body: begun }));
  // The stand-in provider answers with a code, where a real one would send a browser back with it.
  const { code } = await (await fetch(url)).json();
  const body = { ...begun, code, nonce, code_verifier };
  const { id_token } = ok(await api.POST("/api/v1/tokens/oidc/codes", { body }));
  const params = { path: { provider } };
  ok(await api.POST("/api/v1/me/confirm", { body: { password } }));
  const linked = ok(await api.PUT("/api/v1/me/identities/{provider}", { params, body: { id_token, nonce } }));
  same(ok(await api.GET("/api/v1/me/identities")).results, [linked]);
  await api.DELETE("/api/v1/me/identities/{provider}", { params });

  const fresh = ok(await api.POST("/api/v1/tokens/oidc/nonces")).nonce;
  const signed = await (await fetch(new URL(`/authorize?nonce=${fresh}`, url))).json();
  const proof = { provider, id_token: signed.code, nonce: fresh };
  same(ok(await clientOf().POST("/api/v1/tokens/oidc", { body: proof })).created, true);
}

async function useMail(api: Client, code: string) {
  await api.POST("/api/v1/me/email/code");
  same(ok(await api.POST("/api/v1/me/email/verify", { body: { code } })).email_verified, true);
  await api.POST("/api/v1/me/confirm/code");
}

await useMail(clientOf(process.argv[3]), process.argv[4]);
const account = { username: `typescript.${Date.now()}`, password: "plum tree ladder 7" };
const adult = clientOf(ok(await clientOf().POST("/api/v1/players", { body: account })).token);
await lookAfterDevices(adult, account);
await linkAndSignIn(adult, account.password);
await practise(adult);
await playAtHome(adult);
await keepSafe(adult);
await teach(adult);
console.log([...answered].join("\n"));
