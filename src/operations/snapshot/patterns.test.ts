import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Slice } from "../../../reference/tools.ts";
import { each } from "../../dev/testing/snapshots.ts";
import { Patterns } from "./patterns.ts";

function shownFor(keys) {
  const patterns = new Patterns();
  const found = keys.map((key) => patterns.add(Slice.of(key)));
  return [...new Set(found.map((branch) => patterns.patternOf(branch)))].sort();
}

const digest = (id, encoding = "hex") => createHash("sha256").update(`${id}`).digest(encoding);
const uuid = (id) => digest(id).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
/** A different name for each id, each of which reads as a word. */
const person = (id) =>
  [1, 50, 2500]
    .map((unit) => "bdglmnprst"[Math.floor(id / unit) % 10] + "aeiou"[Math.floor(id / unit / 10) % 5])
    .join("");

test.each([
  [(id) => `user:${id}:${id % 2 ? "feed" : "nickname"}`, ["user:*:feed", "user:*:nickname"]],
  [(id) => `userProfile${id}`, ["userProfile*"]],
  [(id) => `tenant_${id}_basket`, ["tenant_*_basket"]],
  [(id) => `rate_limit:10.0.0.${id}`, ["rate_limit:*"]],
  [(id) => `/api/items/${id}`, ["/api/items/*"]],
  [(id) => `cart:{${uuid(id)}}:lines`, ["cart:{*}:lines"]],
  [(id) => `sess:${digest(id, "base64url")}`, ["sess:*"]],
  [(id) => `sess:${digest(id, "base64")}`, ["sess:*"]],
  [(id) => `${id}`, ["*"]],
  [
    (id) => `:1:views.decorators.cache.cache_page..GET.${digest(id)}.en-us`,
    [":*:views.decorators.cache.cache_page..GET.*"],
  ],
  [(id) => `:1:django.contrib.sessions.cache${digest(id)}`, [":*:django.contrib.sessions.*"]],
  [(id) => `views/products/${id}-20260101/${digest(id)}`, ["views/products/*"]],
  [(id) => `laravel_database_laravel_cache_:${digest(id)}`, ["laravel_database_laravel_cache_:*"]],
  [
    (id) => `spring:session:sessions:${id % 2 ? "expires:" : ""}${uuid(id)}`,
    ["spring:session:sessions:*", "spring:session:sessions:expires:*"],
  ],
  [(id) => `celery-task-meta-${uuid(id)}`, ["celery-task-meta-*"]],
  [(id) => `bull:{mail}:${id || "wait"}`, ["bull:{mail}:*", "bull:{mail}:wait"]],
  [(id) => `user:${person(id)}:feed`, ["user:*:feed"]],
  [(id) => `user:${person(id % 100)}:item:${id}`, ["user:*:item:*"]],
])("keys like %s are grouped", (name, shown) => {
  expect(shownFor(each(5000, name))).toEqual(shown);
});

test.each([
  ["QwErTyUiOpAsDfGhJkLz"],
  ["qwrtzpsdfghjklxcvbnm"],
  ["erin%40example.com"],
  ["erin.smith@example.com"],
  ["deadbeef-aaaa-4bbb-8ccc-abcdefabcdef"],
  ["abc12345-aaaa-4bbb-8ccc-abcdefabcdef"],
  ["4111-1111-1111-1111"],
  ["192.168.1.20"],
  ["fe80::abcd:ef"],
  ["Erin Smith"],
])("nothing of %s shows, however many keys share it", (secret) => {
  expect(shownFor(each(40, (id) => `limit:${secret}:${id}`))).toEqual(["limit:*"]);
});

test("a lone key shows only the words that every application has", () => {
  expect(shownFor(["schedule", "queue:low", "queue:erin", "erin", "top_secret"])).toEqual([
    "*",
    "queue:*",
    "queue:low",
    "schedule",
  ]);
});

test("rare first words are of different kinds, although neither shows", () => {
  const patterns = new Patterns();
  const branches = ["plums:1", "plums:x", "pears:1"].map((key) => patterns.add(Slice.of(key)));
  expect(branches.map((branch) => patterns.kindOf(branch))).toEqual(["plums *", "plums *", "pears *"]);
});

test("names take bounded room, and do not crowd out a word that comes late", () => {
  const patterns = new Patterns();
  const keys = [...each(60_000, (id) => `${person(id)}:cart`), ...each(1000, (id) => `visitor:${id}`)];
  const shown = keys.map((key) => patterns.add(Slice.of(key))).map((branch) => patterns.patternOf(branch));
  expect([shown[0], shown.at(-980), patterns.tree.length < 1000]).toEqual(["*:cart", "visitor:*", true]);
});
