import { execFileSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import { concealed, passwordsIn } from "./secrets.ts";
import { parseSpec } from "./spec.ts";
import { filledIn, hasPlaceholder } from "./start-command.ts";

const dir = `/tmp/it's "a" $folder \\ \`id\``;
const settings = ["--save", "", "--notify", "$K E'"];

const wordsOf = (line) =>
  execFileSync("sh", ["-c", filledIn(line, { port: 7000, dir, settings })], { encoding: "utf8" })
    .split("\n")
    .slice(0, -1);

test.each([
  ["{port} {dir} {settings}", ["7000", dir, ...settings]],
  [`--dir={dir}/a '{dir}/b' "{dir}/c"`, [`--dir=${dir}/a`, `${dir}/b`, `${dir}/c`]],
  [`"it's" {dir} 'a\\' {dir} \\" {dir}`, ["it's", dir, "a\\", dir, '"', dir]],
  ["'{other}'", ["{other}"]],
])("the server gets each value whole: %s", (words, expected) => {
  expect(wordsOf(`printf '%s\\n' ${words}`)).toEqual(expected);
});

test.each([`sh -c 'printf "%s\\n" {settings}'`, `sh -c "printf '%s\\n' {settings}"`])(
  "settings reach an inner shell as words: %s",
  (line) => expect(wordsOf(line)).toEqual(settings),
);

test("a variable of the shell is no placeholder", () => {
  expect(hasPlaceholder(`./server $\{port}`, "port")).toBe(false);
});

test.each([
  ["--requirepass hunter2 {settings}", "--requirepass *** {settings}", "hunter2"],
  ["--requirepass 'two words' --x", "--requirepass *** --x", "two words"],
  [`--password="a \\" b" --x`, "--password=*** --x", 'a " b'],
  ["-a hunter2", "-a ***", "hunter2"],
  ["&& DB_TOKEN=hunter2 ./b", "&& DB_TOKEN=*** ./b", "hunter2"],
  ["--upstream redis://me:hunter2@localhost:1", "--upstream redis://me:***@localhost:1", "hunter2"],
  [`&& sh -c "./b --requirepass hunter2"`, `&& sh -c "./b --requirepass ***"`, "hunter2"],
  ["--user me on '>hunter2' allkeys", "--user me on '>***' allkeys", "hunter2"],
])("a password in a command is hidden: %s", (given, shown, password) => {
  expect(parseSpec(`cmd:./server {port} ${given}`).text).toBe(`cmd:./server {port} ${shown}`);
  expect(passwordsIn(`./server {port} ${given}`)).toEqual([password]);
});

test.each([
  ["hunter2", "hunter2 {dir}", '"$REDISCLI_AUTH" {dir}'],
  ["two words", "'two words' two\\ words", '"$REDISCLI_AUTH" "$REDISCLI_AUTH"'],
  ["a+b(", `'--login=me:a+b('`, `'--login=me:'"$REDISCLI_AUTH"''`],
  ["hunter2", "--login=me:hunter2", '--login=me:"$REDISCLI_AUTH"'],
  ["hunter2", `"me hunter2"`, `"me $REDISCLI_AUTH"`],
  ["server", "--server-mode ./server.conf", "--server-mode ./server.conf"],
  ["dir", "--dir {dir}", "--dir {dir}"],
  ["settings", "{settings}", "{settings}"],
])(
  "the password %s of REDISCLI_AUTH is shown as that variable, which means the same: %s",
  (password, given, shown) => {
    vi.stubEnv("REDISCLI_AUTH", password);
    expect(parseSpec(`cmd:./server {port} ${given}`).text).toBe(`cmd:./server {port} ${shown}`);
    expect(wordsOf(`printf '%s\\n' ${shown}`)).toEqual(wordsOf(`printf '%s\\n' ${given}`));
  },
);

test("a command from a report runs again, with the password in REDISCLI_AUTH", () => {
  vi.stubEnv("REDISCLI_AUTH", "two words");
  expect(parseSpec("cmd:./server {port} --requirepass ***")).toMatchObject({
    text: "cmd:./server {port} --requirepass ***",
    place: "./server {port} --requirepass 'two words'",
  });
});

test.each([
  'cmd:./server {port} --requirepass "$REDISCLI_AUTH"',
  "cmd:./auth {port} --no-auth --dir {dir} --bypass {settings}",
  "cmd:./server --no-auth {port} >log",
  "cmd:npx server@2 --listen tcp://127.0.0.1:{port}",
])("a command without one is shown whole, so that it can be run again: %s", (spec) => {
  expect(concealed(spec)).toBe(spec);
});
