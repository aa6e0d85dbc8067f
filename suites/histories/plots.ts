import { type Call, type Kind, takesLifetime } from "./kinds.ts";
import type { Action } from "./operation.ts";

/**
 * When a step is due. `ahead` to `after` go by the key's deadline, from some milliseconds before it to just
 * after it. `after the former` goes by the deadline that the key had before that.
 */
export type Moment = "soon" | "ahead" | "before" | "around" | "after" | "after the former";

export interface Move {
  readonly call: Call;
  readonly lifetimeMs?: number;
}

export interface Step {
  readonly moment: Moment;
  /** Where in its moment it falls, from 0 up to 1. */
  readonly share: number;
  /** Sent together, on one connection. */
  readonly moves: readonly Move[];
  /** A read that another connection sends at the same time. */
  readonly rival?: Move;
}

/** What is to happen to one key. It is drawn beforehand, so that every server gets the same. */
export type Plot = readonly Step[];

/** `watched` keys are read around their last deadline, `abandoned` ones never again, and `kept` ones last for hours. */
export type Ending = "watched" | "abandoned" | "kept";

type Range = readonly [fromMs: number, toMs: number];

const SHORTENED: Range = [3, 12];
const FIRST: Range = [25, 60];
/** Far enough from the former deadline to tell a lost renewal from a key that goes early. */
const RENEWED: Range = [70, 100];
const LASTING: Range = [3_600_000, 36_000_000];

const MOST_TURNS = 2;
const RACED_SHARE = 0.3;

/** Draws plots from the calls of one kind. A step that the kind has no call for is left out. */
export class Playwright {
  readonly #kind: Kind;
  readonly #random: () => number;

  constructor(kind: Kind, random: () => number) {
    this.#kind = kind;
    this.#random = random;
  }

  plot(endings: readonly Ending[]): Plot {
    const turns = Math.floor(this.#random() * (MOST_TURNS + 1));
    return [
      this.#step("soon", this.#write(FIRST)),
      ...Array.from({ length: turns }, () => this.#turn()).flat(),
      ...this.#ending(this.#oneOf(endings) as Ending),
    ].filter(({ moves }) => moves.length > 0);
  }

  /** A key that is written once and left to expire. */
  extra(): Plot {
    return [{ moment: "soon", share: 0, moves: this.#write(FIRST) }];
  }

  lastLook(): Plot {
    return [{ moment: "after", share: 0, moves: this.#move("read") }];
  }

  #turn(): Step[] {
    const near = this.#oneOf(["ahead", "before", "around"] as const) as Moment;
    const outliving = (moves: Move[]): Step[] => [this.#step(near, moves), this.#read("after the former")];
    const turns: (() => Step[])[] = [
      () => outliving(this.#move("expire", RENEWED)),
      () => outliving(this.#write(RENEWED)),
      () => [...outliving(this.#move("persist")), this.#step("soon", this.#move("expire", FIRST))],
      () => [...outliving(this.#write()), this.#step("soon", this.#move("expire", FIRST))],
      () => [this.#step("soon", this.#move("expire", SHORTENED))],
      () => [
        this.#step(near, this.#move("delete")),
        this.#step("soon", this.#claim(RENEWED)),
        this.#read("after the former"),
      ],
      // The lock that changes hands at its deadline.
      () => [this.#step(this.#random() < 0.5 ? "around" : "after", this.#claim(RENEWED))],
      // The holder that comes too late.
      () => [
        this.#step("after", this.#random() < 0.5 ? this.#move("expire", FIRST) : this.#move("persist")),
        this.#step("soon", this.#claim(FIRST)),
      ],
    ];
    return this.#oneOf(turns)?.() ?? [];
  }

  #ending(ending: Ending): Step[] {
    if (ending === "abandoned") return [];
    if (ending === "watched")
      return (["before", "after", "soon"] as const).map((moment) => this.#read(moment));
    return [
      this.#step("ahead", this.#random() < 0.5 ? this.#move("expire", LASTING) : this.#move("persist")),
    ];
  }

  #step(moment: Moment, moves: Move[]): Step {
    const [rival] = moment !== "soon" && this.#random() < RACED_SHARE ? this.#move("read") : [];
    return { moment, share: this.#random(), moves, rival };
  }

  #read(moment: Moment): Step {
    return { moment, share: this.#random(), moves: this.#move("read") };
  }

  /** A collection is replaced by deleting it and making it again. */
  #write(lifetime?: Range): Move[] {
    const moves = this.#making("write", lifetime);
    return moves.length > 0 ? moves : [...this.#move("delete"), ...this.#claim(lifetime)];
  }

  #claim(lifetime?: Range): Move[] {
    return this.#making("claim", lifetime);
  }

  /** Where the call takes no lifetime, a second one gives it. */
  #making(action: Action, lifetime?: Range): Move[] {
    const atOnce = this.#move(action, lifetime);
    if (atOnce.length > 0 || !lifetime) return atOnce;
    const made = this.#move(action);
    return made.length > 0 ? [...made, ...this.#move("expire", lifetime)] : [];
  }

  #move(action: Action, lifetime?: Range): Move[] {
    const call = this.#oneOf(
      this.#kind.filter((it) => it.action === action && takesLifetime(it) === Boolean(lifetime)),
    );
    const lifetimeMs = lifetime && Math.round(lifetime[0] + this.#random() * (lifetime[1] - lifetime[0]));
    return call ? [{ call, lifetimeMs }] : [];
  }

  #oneOf<T>(choices: readonly T[]): T | undefined {
    return choices[Math.floor(this.#random() * choices.length)];
  }
}
