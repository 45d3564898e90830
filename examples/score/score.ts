// Starts a league, scores a match of Crazy 8's in it, and asks the referee about a play.
import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./kibitz.js";

type Schemas = components["schemas"];

/** Gives a reply's data, or throws the server's own words on what to change. */
function must<Data>(reply: { data?: Data; error?: Schemas["Problem"]; response: Response }): Data {
  if (reply.data === undefined) throw new Error(reply.error?.detail ?? `The server answered ${reply.response.status}.`);
  return reply.data;
}

const baseUrl = process.env.KIBITZ_URL ?? "http://localhost:8080";

// A real program makes its league once, and keeps the id and a key.
const league = must(await createClient<paths>({ baseUrl }).POST("/v1/leagues", { body: { name: "Cabin" } }));
const kibitz = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${league.keys.scorer}` } });

let match = must(
  await kibitz.POST("/v1/leagues/{league}/matches", {
    params: { path: { league: league.id } },
    body: { game: "crazy-eights", players: ["Ann", "Bo"], options: { rounds: 2 } },
  }),
);
const path = { league: league.id, match: match.id };

const ruling = must(
  await kibitz.POST("/v1/leagues/{league}/matches/{match}/rulings", {
    params: { path },
    body: { question: "play", top: "8C", named_suit: "hearts", card: "5C" },
  }),
);
console.log(`The referee says ${ruling.verdict}. ${ruling.reason}`);

const rounds: Schemas["RoundEntry"][] = [
  { kind: "round", round: 1, out: 1, hands: [{ side: 2, cards: "K 8 A" }] },
  { kind: "round", round: 2, out: 2, hands: [{ side: 1, points: 25 }] },
];
for (const round of rounds) {
  const written = must(
    await kibitz.POST("/v1/leagues/{league}/matches/{match}/entries", {
      params: {
        path,
        query: { after: match.seq }, // refused if someone else has scored meanwhile
        header: { "Idempotency-Key": randomUUID() }, // a retry with the same key cannot score twice
      },
      body: round,
    }),
  );
  match = written.match;
  console.log(`After round ${round.round}: ${match.sheet.totals.join(" to ")}`);
}

// Sides are numbered from 1.
const winners = match.sheet.winners.flatMap((side) => match.sides[side - 1].players);
console.log(match.sheet.draw ? "A draw." : `Won by ${winners.map((player) => player.name).join(" and ")}.`);
