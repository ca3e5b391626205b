// Signs in two players, who play a live game with calls to its end: node live.mjs [URL]
import { createClient, type Session } from "addicat-client";

declare const process: { argv: string[] };
const api = createClient({ url: process.argv[2] ?? "http://127.0.0.1:8000" });
const signUp = async () => api.players.add(await api.post("/players", { as: null, body: {} }));
const [ada, ben] = [await signUp(), await signUp()];

const body = { kind: "war", seat_count: 2, calls: true, war: { round_limit: 4 } } as const;
const { id: game_id, join_code = "" } = await api.post("/games", { as: ada, body });
await api.post("/games/join", { as: ben, body: { code: join_code } });

async function play(as: Session) {
  const seen: string[] = [];
  await api.followGame({
    game_id,
    as,
    async onUpdate({ game, events }) {
      for (const event of events) seen.push(`${event.seq}:${event.type}`);
      const move = game.legal_moves.find(({ type }) => type === "call") ?? game.legal_moves[0];
      if (move) await api.post("/games/{game_id}/moves", { game_id, as, body: move });
    },
  });
  console.log(as.player.alias, "saw", seen.join(" "));
}

await Promise.all([play(ada), play(ben)]);
