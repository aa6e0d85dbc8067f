import { lackText, type Means, type Need } from "../../core/capabilities.ts";
import { infoFields, timeIn } from "../../core/info.ts";
import { type Check, evidence, exact, isErrorReply, type Value } from "../../core/observation.ts";
import type { Bearing, Rule } from "../../core/rule.ts";
import type {
  Client,
  Command,
  Info,
  Message,
  Reachable,
  ReplicaSession,
  RestartOptions,
  Session,
  Settings,
  Story,
  Subscription,
} from "../../core/session.ts";
import { type Connection, type Server, Unsupported } from "../../core/target.ts";
import { bearingOf, RecordingClient } from "./client.ts";
import { connectForTrial } from "./reopening.ts";
import { Refused, Stalled, type TrialLog } from "./trial-log.ts";

/** More sleeps than this for one instant mean that the server's clock stands still. */
const MAX_SLEEPS = 20;

export class RecordingSession extends RecordingClient implements Session {
  readonly #server: Server;
  #clients = 1;

  constructor(server: Server, connection: Connection, log: TrialLog, speaker = "") {
    super(connection, log, speaker);
    this.#server = server;
  }

  record(under: Rule | Bearing, name: string, value: Value, check: Check = exact): void {
    this.log.record(bearingOf(under), name, value, check);
  }

  note(name: string, value: Value): void {
    this.log.record(undefined, name, value, evidence);
  }

  beginCase(setUp: readonly Command[] = [], waitedMs = 0): void {
    const { transcript } = this.log;
    const errors = this.log.beginCase(setUp);
    for (const [index, command] of setUp.entries()) {
      const [answered, error] = [transcript.sent(this.speaker, command), errors[index]];
      if (error !== undefined) answered({ error });
    }
    if (setUp.length > 0 && waitedMs > 0) transcript.waited(waitedMs);
  }

  storySoFar(): Story {
    return this.log.transcript.story();
  }

  retell(story: Story): void {
    const { transcript } = this.log;
    for (const step of story) {
      if (typeof step === "number") transcript.remark(`wait ${step} ms`);
      else if (typeof step === "string") transcript.remark(step);
      else transcript.sent(this.speaker, step);
    }
  }

  relyOn(need: Need): void {
    this.log.relyOn(need);
  }

  async aside<Result>(work: () => Promise<Result>): Promise<Result> {
    const { reliesOn } = this.log.case;
    const result = await work();
    this.log.case = { ...this.log.case, reliesOn };
    return result;
  }

  has(means: Means): boolean {
    return !this.log.lacks.includes(means);
  }

  random(): number {
    return this.log.random();
  }

  async wait(ms: number): Promise<void> {
    if (ms <= 0) return;
    this.log.transcript.waited(ms);
    await this.#server.wait(ms);
  }

  async time(): Promise<number> {
    const reply = this.has("time") ? await this.connection.call(["TIME"]) : null;
    // Without a TIME to trust, this machine's clock is the best there is.
    const nowMs = timeIn(reply) ?? Date.now();
    this.log.transcript.sawTime(nowMs);
    return nowMs;
  }

  async waitUntil(serverMs: number): Promise<void> {
    for (let sleeps = 0; sleeps < MAX_SLEEPS; sleeps++) {
      const leftMs = serverMs + 1 - (await this.time());
      if (leftMs <= 0) return;
      await this.wait(leftMs);
    }
    throw new Refused("the server's TIME does not advance");
  }

  async ensureBefore(serverMs: number, what: string): Promise<void> {
    const lateMs = (await this.time()) - serverMs;
    if (lateMs >= 0) this.stalled(`${what} ended ${lateMs} ms too late`);
  }

  stalled(why: string): never {
    throw new Stalled(why);
  }

  skip(why: string): never {
    throw new Unsupported(why);
  }

  #lack(lack: Parameters<typeof lackText>[0]): never {
    this.skip(lackText(lack, this.log));
  }

  clock(): number {
    return this.#server.clock();
  }

  async configure(settings: Settings): Promise<void> {
    for (const [name, value] of Object.entries(settings)) await this.send("CONFIG", "SET", name, value);
  }

  async flush(): Promise<void> {
    // A server without the option has no lazy flush to be kept from.
    const reply = await this.connection.call(["FLUSHALL", "SYNC"]);
    if (isErrorReply(reply)) await this.send("FLUSHALL");
    else this.log.transcript.sent(this.speaker, ["FLUSHALL", "SYNC"])(reply);
  }

  async save(): Promise<void> {
    const reply = await this.connection.call(["SAVE"]);
    this.log.transcript.sent(this.speaker, ["SAVE"])(reply);
  }

  async figure(field: string): Promise<number> {
    const lack = (["info", `field ${field}`] as const).find((it) => this.log.lacks.includes(it));
    if (!lack) return (await this.info()).number(field);
    this.log.relyOn(lack);
    return Number.NaN;
  }

  async info(section?: string): Promise<Info> {
    if (this.log.lacks.includes("info")) this.#lack("info");
    const command: Command = section ? ["INFO", section] : ["INFO"];
    this.log.transcript.sent(this.speaker, command);
    const fields = infoFields(await this.connection.call(command));
    const text = (field: string): string => {
      const value = fields.get(field);
      if (value === undefined && this.log.lacks.includes(`field ${field}`)) this.#lack(`field ${field}`);
      if (value === undefined) throw new Refused(`INFO has no ${field}`);
      return value;
    };
    const number = (field: string): number => {
      const value = Number(text(field) || Number.NaN);
      if (!Number.isFinite(value)) throw new Refused(`INFO's ${field} is not a number`);
      return value;
    };
    return { has: (field) => fields.has(field), text, number };
  }

  droppedConnections(): number {
    return this.log.droppedConnections;
  }

  async connect(): Promise<Client> {
    const speaker = `${this.speaker} client ${++this.#clients}`.trim();
    return new RecordingClient(await connectForTrial(this.#server, this.log), this.log, speaker);
  }

  async subscribe(pattern: string): Promise<Subscription> {
    return this.#listen(await this.#server.connect(), pattern);
  }

  async track(...options: string[]): Promise<Subscription> {
    const connection = await this.#server.connect();
    const id = await new RecordingClient(connection, this.log, "subscriber").count("CLIENT", "ID");
    const subscription = await this.#listen(connection, "__redis__:invalidate");
    await this.send("CLIENT", "TRACKING", "ON", "REDIRECT", id, ...options);
    return subscription;
  }

  async #listen(connection: Connection, pattern: string): Promise<Subscription> {
    const messages: Message[] = [];
    this.log.transcript.sent("subscriber", ["PSUBSCRIBE", pattern]);
    await connection.subscribe(pattern, (channel, payload) =>
      messages.push({ channel, payload, atMs: this.clock() }),
    );
    return {
      async take() {
        // The reply queues behind every message published so far.
        await connection.call(["PING"]);
        return messages.splice(0);
      },
    };
  }

  snapshotHolds(key: string): Promise<boolean> {
    this.log.transcript.remark(`look for ${key} in the snapshot`);
    return this.#server.snapshotHolds?.(key) ?? this.#lack("files");
  }

  loggedCommands(): Promise<string[][]> {
    this.log.transcript.remark("read the append-only log");
    return this.#server.loggedCommands?.() ?? this.#lack("files");
  }

  async restart(options: RestartOptions = {}): Promise<void> {
    this.log.transcript.remark(
      `restart${options.asReplica ? " as a replica" : ""} after ${options.downMs ?? 0} ms`,
    );
    await (this.#server.restart?.(options) ?? this.#lack("restart"));
    this.connection = await this.#server.connect();
  }

  async startReplica(settings: Settings = {}): Promise<ReplicaSession> {
    const { transcript } = this.log;
    transcript.remark("start a replica");
    const replica = await (this.#server.startReplica?.(settings) ?? this.#lack("replica"));
    const noted = (remark: string, step: () => Promise<void>) => (): Promise<void> => {
      transcript.remark(remark);
      return step();
    };
    return Object.assign(new RecordingSession(replica, await replica.connect(), this.log, "replica"), {
      caughtUp: noted("wait for the replica to catch up", () => replica.caughtUp()),
      cutLink: noted("cut the replica's link", () => replica.cutLink()),
      restoreLink: noted("restore the replica's link", () => replica.restoreLink()),
    });
  }

  async startNeighbour(): Promise<Session & Reachable> {
    this.log.transcript.remark("start a second server");
    const neighbour = await (this.#server.startNeighbour?.() ?? this.#lack("neighbour"));
    const session = new RecordingSession(neighbour, await neighbour.connect(), this.log, "second server");
    return Object.assign(session, { address: neighbour.address });
  }
}
