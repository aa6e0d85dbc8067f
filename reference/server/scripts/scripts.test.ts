import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Engine } from "../../index.ts";

const run = (script, ...args) => new Engine().call("EVAL", script, 0, ...args);

/** Each look at the time finds a second more of it gone, of which the process has had the given share. */
function hurryTime(share) {
  let seconds = 0;
  const spies = [
    vi.spyOn(process, "uptime").mockImplementation(() => ++seconds),
    vi.spyOn(process, "cpuUsage").mockImplementation(() => ({ user: seconds * share * 1e6, system: 0 })),
  ];
  onTestFinished(() => spies.forEach((spy) => void spy.mockRestore()));
}

// The expected replies are those of Redis 7.2.11.
describe("a script", () => {
  test.each([
    ["return redis.call('ECHO', 7367131447283712 + 1)", "7367131447283713"],
    ["return redis.call('ECHO', 0.1) .. ' ' .. redis.call('ECHO', 1e17)", "0.1 100000000000000000"],
    ["return string.format('%d|%5d|%#x', 1798615853829, -1, 2^40)", "1798615853829|   -1|0x10000000000"],
    ["return tonumber('ffffffffff', 16)", 2 ** 40 - 1],
    ["return {struct.unpack('>Lc0i5', struct.pack('>Lc0i5', 2, 'ab', -2^35))}", ["ab", -(2 ** 35), 16]],
    ["return struct.size('!bl')", 16],
    ["return cjson.encode({at = {[1798615853829] = {1, 2}}})", '{"at":{"1798615853829":[1,2]}}'],
    ["return cjson.new().encode({1, 2, [2^40] = 3})", '{"1":1,"2":2,"1099511627776":3}'],
    ["return select(2, pcall(cjson.encode, {type}))", "Cannot serialise function: type not supported"],
    ["math.randomseed(5) return math.random(2^32 + 1000000)", 524840],
    ["return cmsgpack.unpack(cmsgpack.pack(cjson.decode('[1798615853829]')))", [1798615853829]],
    ["return {1.9, true, false, 'a\\0b', nil, 'unseen'}", [1, 1, null, "a\0b"]],
    ["redis.setresp(3) return redis.call('GET', 'absent') == nil", 1],
    ["return select(2, pcall(redis.call, 'NOPE'))", "ERR Unknown Redis command called from script"],
    ["math.randomseed(5) return math.random(1000000)", 524840],
    ["local a = {} for i = 1, 7999 do a[i] = i end return redis.call('RPUSH', 'l', unpack(a))", 7999],
    ["return #cjson.encode(cjson.decode(string.rep('[', 999) .. string.rep(']', 999)))", 1998],
  ])("%s", (script, reply) => {
    expect(run(script)).toEqual(reply);
  });

  test.each([
    ["local a = 1\n\nlocal b = redis.call('GET')", /^ERR Wrong number of args .* on @user_script:3\.$/],
    ["if ARGV[1] then return redis.call('PING') end\nreturn redis.call('GET')\n", /on @user_script:2\.$/],
    ["return +", /^ERR Error compiling script \(new function\): user_script:1: unexpected symbol/],
    [
      "return cjson.encode({[1798615853] = 1})",
      /^ERR user_script:1: Cannot serialise table: excessively sparse/,
    ],
    [
      "cjson.encode({[2^40] = 1})\ncjson.encode({[2^40] = {[20] = 1}})",
      /^ERR user_script:2: .* sparse array/,
    ],
    ["return math.random(1, 2^31)", /bad argument #2 to 'random' \(interval is empty\)/],
    ["cjson.encode = nil", /Attempt to modify a readonly table/],
    ["redis.call = nil", /Attempt to modify a readonly table/],
    ["return redis.call('ACL', 'WHOAMI')", /keyfall's engine lacks ACLs: ACL/],
  ])("%j fails as it should", (script, error) => {
    expect(() => run(script)).toThrow(error);
  });

  test.each(["io", "os.execute", "require", "dofile", "loadfile", "debug", "_G[false]"])(
    "cannot reach %s",
    (name) => {
      const engine = new Engine({ profile: "7.4" });
      expect(() => engine.call("EVAL", `${name}("x")`, 0)).toThrow(/nonexistent global|a nil value/);
    },
  );

  test.each([
    ["redis.call('SET', 'k', 1) while true do pcall(function() while true do end end) end", /may be endless/],
    ["while true do redis.call('SET', 'k', 1) end", /may be endless/],
    ["redis.call('SET', 'k', 1) coroutine.wrap(function() while true do end end)()", /may be endless/],
    ["redis.call('SET', 'k', 1) local s = 'x' while true do s = s .. s end", /needs more than/],
  ])("%s is ended, and the engine goes on", (script, error) => {
    const engine = new Engine();
    const sha = engine.call("SCRIPT", "LOAD", "return redis.call('GET', 'k')");
    hurryTime(1);
    expect(() => engine.call("EVAL", script, 0)).toThrow(error);
    expect(engine.call("EVALSHA", sha, 0)).toBe("1");
  });

  test("is held to the time that it works, and not to the time that a busy machine makes it wait", () => {
    const script = "for i = 1, 20 do redis.call('PING') end return 'done'";
    const engine = new Engine();
    engine.call("SCRIPT", "LOAD", script);
    hurryTime(0.1);
    expect(engine.call("EVAL", script, 0)).toBe("done");
    hurryTime(1);
    expect(() => engine.call("EVAL", script, 0)).toThrow(/more than 5000 ms/);
  });
});

test("from 7.4 the cache keeps 500 scripts of EVAL, and all that were loaded", () => {
  const engine = new Engine({ profile: "7.4" });
  const loaded = engine.call("SCRIPT", "LOAD", "return 'loaded'");
  for (let index = 0; index < 510; index++) engine.call("EVAL", `return ${index}`, 0);
  expect(engine.call("INFO")).toMatch(/number_of_cached_scripts:501\r.*evicted_scripts:10\r/s);
  expect(engine.call("EVALSHA", loaded, 0)).toBe("loaded");
});
