import { isDeepStrictEqual } from "node:util";
import {
  type AnyNode,
  type ArrayNode,
  evaluate,
  type MemberNode,
  type ObjectNode,
  tokenize,
} from "@humanwhocodes/momoa";
import type { Known, KnownEntry } from "./format.ts";
import { itemsOf, jsonText, KNOWN_FORMAT, type KnownFile, LISTS } from "./known.ts";

/** What a known file is to become. */
export interface Revision extends Required<Pick<Known, "knownFrom">> {
  /** For each of its entries, in their order: what is left of it. */
  readonly entries: readonly (KnownEntry | undefined)[];
  readonly added: readonly KnownEntry[];
}

type Fields = Readonly<Record<string, unknown>>;

const startOf = ({ loc }: Pick<AnyNode, "loc">): number => loc.start.offset;
const endOf = ({ loc }: Pick<AnyNode, "loc">): number => loc.end.offset;
const nameOf = ({ name }: MemberNode): string => ("value" in name ? name.value : name.name);

/** Changes parts of a JSON5 text. Every comment stays, and so does the layout of the rest. */
class Editor {
  readonly #text: string;
  readonly #newline: string;
  readonly #tokens: ReturnType<typeof tokenize>;
  readonly #splices: { start: number; end: number; text: string }[] = [];

  constructor(text: string) {
    this.#text = text;
    this.#newline = text.includes("\r\n") ? "\r\n" : "\n";
    this.#tokens = tokenize(text, { mode: "json5" });
  }

  get text(): string {
    let [done, at] = ["", 0];
    for (const { start, end, text } of this.#splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      done += this.#text.slice(at, Math.max(at, start)) + text;
      at = Math.max(at, end);
    }
    return done + this.#text.slice(at);
  }

  /** Gives these fields these values. One that is undefined goes, and those that are not named stay. */
  set(object: ObjectNode, fields: Fields): void {
    const dropped = new Set<AnyNode>();
    const added: string[] = [];
    for (const [name, value] of Object.entries(fields)) {
      const member = object.members.findLast((it) => nameOf(it) === name);
      if (value === undefined) member && dropped.add(member);
      else if (!member) added.push(`${JSON.stringify(name)}: ${jsonText(value)}`);
      else if (!isDeepStrictEqual(evaluate(member.value), value)) {
        const text = [...this.#commentsIn(member.value), jsonText(value)].join("\n");
        this.#splice(startOf(member.value), endOf(member.value), text, this.#indentOf(member));
      }
    }
    this.rearrange(object, dropped, added);
  }

  /** Takes children out and puts others at the end, with commas between all and none after the last. */
  rearrange(parent: ObjectNode | ArrayNode, dropped: ReadonlySet<AnyNode>, added: readonly string[]): void {
    if (dropped.size + added.length === 0) return;
    const children: AnyNode[] = parent.type === "Object" ? parent.members : parent.elements;
    const last = children.findLast((child) => !dropped.has(child));
    for (const child of children) {
      const comma = this.#commaAfter(child);
      const isFollowed = child !== last || added.length > 0;
      if (dropped.has(child)) this.#drop(child);
      if (comma && (dropped.has(child) || !isFollowed)) this.#splice(startOf(comma), endOf(comma), "");
      if (!comma && !dropped.has(child) && isFollowed) this.#splice(endOf(child), endOf(child), ",");
    }
    if (added.length === 0) return;
    const [outer, close] = [this.#indentOf(parent), endOf(parent) - 1];
    const end = this.#text.slice(0, close).trimEnd().length;
    this.#splice(end, close, `\n${added.join(",\n")}`, `${outer}  `);
    this.#splice(close, close, "\n", outer);
  }

  #drop(child: AnyNode): void {
    const comments = this.#commentsIn(child).map((comment) => `\n${comment}`);
    const start = this.#text.slice(0, startOf(child)).trimEnd().length;
    const rest = this.#text.slice(endOf(child)).replace(/^[ \t,]*/, "");
    // What follows on the same line must not end up behind a comment.
    const lineEnd = /^[\r\n]/.test(rest) ? "" : "\n";
    this.#splice(start, endOf(child), comments.join("") + lineEnd, this.#indentOf(child));
  }

  #commentsIn(node: AnyNode): string[] {
    return this.#tokens
      .filter((it) => it.type.endsWith("Comment") && startOf(it) > startOf(node) && endOf(it) < endOf(node))
      .map((comment) => this.#text.slice(startOf(comment), endOf(comment)).replaceAll("\r", ""));
  }

  #commaAfter(node: AnyNode): Pick<AnyNode, "loc"> | undefined {
    const next = this.#tokens.find((it) => startOf(it) >= endOf(node) && !it.type.endsWith("Comment"));
    return next?.type === "Comma" ? next : undefined;
  }

  #indentOf(node: AnyNode): string {
    const line = this.#text.slice(this.#text.lastIndexOf("\n", startOf(node)) + 1, startOf(node));
    return /^[ \t]*/.exec(line)?.[0] ?? "";
  }

  #splice(start: number, end: number, text: string, indent = ""): void {
    this.#splices.push({ start, end, text: text.replaceAll("\n", this.#newline + indent) });
  }
}

/** The fields that a revision has changed, so that the others keep their spelling. */
const changes = (before: object, after: object): Fields =>
  Object.fromEntries(
    Object.keys({ ...before, ...after })
      .map((name) => [name, (after as Fields)[name]] as const)
      .filter(([name, value]) => !isDeepStrictEqual((before as Fields)[name], value)),
  );

const sharesItem = (a: KnownEntry, b: KnownEntry): boolean =>
  "unchecked" in a && "unchecked" in b && itemsOf([a, b]).unchecked.length === 1;

/** The file's text with a revision in it. Reasons, comments and the user's own fields stay. */
export function revisedText(file: KnownFile, { entries, added, knownFrom }: Revision): string {
  const editor = new Editor(file.text);
  const revised = new Map(file.known.map((entry, place) => [entry, entries[place]]));
  const unplaced = new Set(added);
  const top: Record<string, unknown> = { partial: knownFrom === "part" || undefined };
  if (!file.knownFrom) top.format = KNOWN_FORMAT;
  for (const list of LISTS) {
    const node = file.root.members.findLast((it) => nameOf(it) === list)?.value as ArrayNode | undefined;
    const dropped = new Set<AnyNode>();
    const more: object[] = [];
    for (const [place, element] of node?.elements.entries() ?? []) {
      const own = file.items[list][place] ?? [];
      const [before = {}] = itemsOf(own)[list];
      const joining = [...unplaced].filter((entry) => own.some((it) => sharesItem(it, entry)));
      for (const entry of joining) unplaced.delete(entry);
      const [after, ...split] = itemsOf([...own.flatMap((entry) => revised.get(entry) ?? []), ...joining])[
        list
      ];
      more.push(...split);
      // An earlier format's entry is spelled out as it is read now.
      if (after)
        editor.set(element.value as ObjectNode, { ...(!file.knownFrom && after), ...changes(before, after) });
      else dropped.add(element);
    }
    more.push(...itemsOf([...unplaced])[list]);
    if (node) editor.rearrange(node, dropped, more.map(jsonText));
    else if (more.length > 0) top[list] = more;
  }
  editor.set(file.root, top);
  return editor.text;
}
