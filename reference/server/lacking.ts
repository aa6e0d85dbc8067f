import type { Arguments } from "../base/resp/arguments.ts";
import type { Profile } from "../profiles/profile.ts";

/** What Redis has and the engine does not, with the requests that ask for it. */
const LACKING: readonly (readonly [feature: string, requests: RegExp])[] = [
  ["cluster mode", /^(cluster|asking|readonly|readwrite|restore-asking) /],
  ["ACLs", /^acl /],
  ["modules", /^(module|(json|ft|ts|bf|cf|cms|topk|tdigest)\.\w+) /],
  ["arrays", /^ar(count|(del|get)(range)?|grep|info|insert|lastitems|len|m?[gs]et|next|op|ring|scan|seek) /],
  ["vector sets", /^v(add|card|dim|emb|[gs]etattr|info|ismember|links|randmember|range|rem|sim) /],
  ["the replication protocol", /^(p?sync|replconf|failover|waitaof) /],
  ["Lua's debugger", /^script debug /],
  ["this command", /^(pf(debug|selftest)|stralgo|slowlog|shutdown|lolwut|x(nack|cfgset|idmprecord)) /],
  ["this subcommand", /^(client reply|memory (stats|doctor|purge|malloc-stats)|latency (doctor|graph)) /],
];

export const lacks = (feature: string): string => `ERR keyfall's engine lacks ${feature}`;

/** The error for a request that the engine does not know, if Redis does. */
export function lackOf(args: Arguments, { absentCommands }: Profile): string | undefined {
  const name = args.text(0).toLowerCase();
  const request = `${name} ${args.count > 1 ? args.text(1).toLowerCase() : ""} `;
  for (const [feature, requests] of absentCommands.includes(name) ? [] : LACKING) {
    const asked = requests.exec(request)?.[0].trimEnd();
    if (asked) return `${lacks(feature)}: ${asked.toUpperCase()}`;
  }
  return undefined;
}
