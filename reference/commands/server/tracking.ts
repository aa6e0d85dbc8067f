import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import type { Tracker } from "../../server/clients/tracking.ts";
import type { Server } from "../../server/server.ts";
import { choiceAt } from "../parsing.ts";
import { commandsOn, type Family } from "../server-command.ts";

export type TrackingParts = Pick<Server, "clients" | "tracking">;

const SWITCH_OFF_FIRST =
  "before disabling tracking for this client, and then re-enabling it with a different mode.";

interface Request {
  redirect: number;
  readonly words: Set<string>;
  readonly prefixes: string[];
}

function parseRequest({ args }: Client, { clients }: TrackingParts): Request {
  const request: Request = { redirect: 0, words: new Set(), prefixes: [] };
  for (let index = 3; index < args.count; index++) {
    const hasValue = index + 1 < args.count;
    if (hasValue && args.is(index, "prefix")) request.prefixes.push(args.text(++index));
    else if (hasValue && args.is(index, "redirect")) {
      if (request.redirect) throw new ReplyError("ERR A client can only redirect to a single other client");
      request.redirect = args.integer(++index);
      if (!clients.withId(request.redirect))
        throw new ReplyError("ERR The client ID you want redirect to does not exist");
    } else request.words.add(choiceAt(args, index, ["bcast", "optin", "optout", "noloop"]));
  }
  return request;
}

function chooseMode({ words, prefixes }: Request, old: Tracker | undefined): Tracker["mode"] {
  const modes = (["bcast", "optin", "optout"] as const).filter((mode) => words.has(mode));
  const [mode = "default"] = modes;
  if (mode !== "bcast" && prefixes.length > 0)
    throw new ReplyError("ERR PREFIX option requires BCAST mode to be enabled");
  if (old && (old.mode === "bcast") !== (mode === "bcast"))
    throw new ReplyError(`ERR You can't switch BCAST mode on/off ${SWITCH_OFF_FIRST}`);
  if (modes.length > 1) {
    throw new ReplyError(
      mode === "bcast"
        ? "ERR OPTIN and OPTOUT are not compatible with BCAST"
        : "ERR You can't specify both OPTIN mode and OPTOUT mode",
    );
  }
  if (old?.mode.startsWith("opt") && mode.startsWith("opt") && old.mode !== mode)
    throw new ReplyError(`ERR You can't switch OPTIN/OPTOUT mode ${SWITCH_OFF_FIRST}`);
  return mode;
}

function checkOverlaps(prefixes: readonly string[], existing: ReadonlySet<string>): void {
  for (const [index, prefix] of prefixes.entries()) {
    const overlaps = (other: string): boolean => other.startsWith(prefix) || prefix.startsWith(other);
    const old = [...existing].sort().find(overlaps);
    const other = old ?? prefixes.slice(index + 1).find(overlaps);
    if (other === undefined) continue;
    throw new ReplyError(
      `ERR Prefix '${prefix}' overlaps with ${old === undefined ? "another provided" : "an existing"} prefix ` +
        `'${other}'. Prefixes for a single client must not overlap.`,
    );
  }
}

function track(client: Client, parts: TrackingParts): void {
  const { tracking } = parts;
  const request = parseRequest(client, parts);
  if (choiceAt(client.args, 2, ["on", "off"]) === "off") tracking.stop(client);
  else {
    const { redirect, words, prefixes } = request;
    const old = tracking.trackers.get(client);
    const mode = chooseMode(request, old);
    checkOverlaps(prefixes, tracking.prefixes.followedBy(client));
    const isExcepted = mode.startsWith("opt") && old?.isExcepted === true;
    const tracker = {
      mode,
      redirect,
      skipsOwnWrites: words.has("noloop"),
      isExcepted,
      isRedirectBroken: false,
    };
    tracking.start(client, tracker, mode === "bcast" && prefixes.length === 0 ? [""] : prefixes);
  }
  client.reply.ok();
}

function caching(client: Client, { tracking }: TrackingParts): void {
  const tracker = tracking.trackers.get(client);
  if (!tracker) {
    throw new ReplyError(
      "ERR CLIENT CACHING can be called only when the client is in tracking mode with OPTIN or OPTOUT mode enabled",
    );
  }
  const answer = client.args.oneOf(2, ["yes", "no"]);
  if (!answer) throw new ReplyError(SYNTAX_ERROR);
  const mode = answer === "yes" ? "optin" : "optout";
  if (tracker.mode !== mode) {
    throw new ReplyError(
      `ERR CLIENT CACHING ${answer.toUpperCase()} is only valid when tracking is enabled in ${mode.toUpperCase()} mode.`,
    );
  }
  tracker.isExcepted = true;
  client.reply.ok();
}

function flagsOf({ mode, isExcepted, skipsOwnWrites, isRedirectBroken }: Tracker): string[] {
  return [
    "on",
    mode !== "default" && mode,
    isExcepted && (mode === "optin" ? "caching-yes" : "caching-no"),
    skipsOwnWrites && "noloop",
    isRedirectBroken && "broken_redirect",
  ].filter((flag) => flag !== false);
}

function trackinginfo(client: Client, { tracking }: TrackingParts): void {
  const { reply } = client;
  const tracker = tracking.trackers.get(client);
  const flags = tracker ? flagsOf(tracker) : ["off"];
  const prefixes = [...tracking.prefixes.followedBy(client)].sort();
  reply.map(3);
  reply.text("flags");
  reply.set(flags.length);
  for (const part of [...flags, "redirect", tracker?.redirect ?? -1, "prefixes", prefixes])
    replyWith(reply, part);
}

/** Subcommands of CLIENT. */
export const trackingCommands: Family<TrackingParts> = (parts) => {
  const command = commandsOn(parts);
  return [
    command("tracking", -3, [], track),
    command("caching", 3, [], caching),
    command("trackinginfo", 2, [], trackinginfo),
    command("getredir", 2, [], (client, { tracking }) =>
      client.reply.integer(tracking.trackers.get(client)?.redirect ?? -1),
    ),
  ];
};
