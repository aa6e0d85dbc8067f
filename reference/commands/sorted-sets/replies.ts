import { formatDouble } from "../../base/numbers.ts";
import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import { type Scored, SortedSetValue } from "../../values/sorted-set.ts";
import { store } from "../held.ts";
import { replyPairs } from "../random-picks.ts";

export function replyScore({ reply, cache }: Client, score: number | undefined): void {
  if (score === undefined) reply.nil();
  else reply.double(formatDouble(score, cache.profile.replies.doubles));
}

/** Two replies, for the caller to put inside an array. */
export function replyScored(client: Client, { member, score }: Scored): void {
  client.reply.text(member);
  replyScore(client, score);
}

export function replyMembers(client: Client, members: readonly Scored[], withScores: boolean): void {
  if (withScores) replyPairs(client.reply, members, (scored) => replyScored(client, scored));
  else
    replyWith(
      client.reply,
      members.map(({ member }) => member),
    );
}

export function storeMembers(
  client: Client,
  members: readonly Scored[],
  keyAt = 1,
  event = client.command!.name,
): void {
  const result = new SortedSetValue(client.cache);
  for (const { member } of members) result.makeRoomFor(member, members.length);
  for (const { member, score } of members) result.set(member, score);
  store(client, client.args.at(keyAt), result, event);
}
