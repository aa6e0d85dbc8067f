import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Slice } from "../../../../reference/tools.ts";
import { UsageError } from "../../../core/exit.ts";
import { evenSample } from "../key-sample.ts";
import { BATCH_ROWS, Op } from "./batch.ts";
import { KeyIndex } from "./key-index.ts";
import { readTrace } from "./read-trace.ts";

const OP_NAMES = Object.keys(Op);

/** Each row as "timeMs op #key keyBytes valueBytes ttlMs", and each step as "timeMs role command". */
async function readWith(options, ...chunks: (string | Buffer)[]) {
  const rows: string[] = [];
  const source = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  const emit = (part) => {
    if (Array.isArray(part)) {
      rows.push(
        ...part.map(({ timeMs, role, command }) =>
          [Math.round(timeMs), role, ...command.map((word) => word.toString("latin1"))].join(" "),
        ),
      );
      return;
    }
    for (let row = 0; row < part.length; row++) {
      const sizes = `${part.keyBytes[row]} ${part.valueBytes[row]} ${part.ttlMs[row]}`;
      rows.push(`${Math.round(part.timeMs[row])} ${OP_NAMES[part.op[row]]} #${part.key[row]} ${sizes}`);
    }
  };
  const summary = await readTrace(source, "trace", {
    profile: "7.2",
    sample: evenSample(1),
    emit,
    ...options,
  });
  return {
    rows,
    ...summary,
    notes: summary.notes.join("\n"),
    gaps: summary.gaps.map(({ missing, bearsOn }) => `${bearsOn}: ${missing}`).join("\n"),
  };
}

const read = (...chunks: (string | Buffer)[]) => readWith({}, ...chunks);

async function refusal(...chunks: (string | Buffer)[]) {
  const error = await read(...chunks).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

const HEADER = "time,op,key,size,ttl\n";

describe("CSV", () => {
  const clean = `${HEADER}10,set,café,1200,60\n10.5,get,café,,\n12,get,b,30,0.25\n13,del,b,,\n`;
  const rows = [
    "0 write #0 5 1200 60000",
    "500 read #0 5 1200 60000",
    "2000 read #1 1 30 250",
    "3000 delete #1 1 30 0",
  ];

  const retimed = (time) => clean.replace(/^[\d.]+/gm, (seconds) => time(Number(seconds)));
  /** A frame with one block that is stored as it is. */
  const zstdOf = (text) => {
    const { length } = Buffer.from(text);
    return Buffer.concat([
      Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, length, ((length << 3) | 1) & 0xff, length >> 5, 0),
      Buffer.from(text),
    ]);
  };
  const ZSTD = zstdOf(clean);

  test("a read without size or TTL takes the key's last known ones", async () => {
    expect(await read(clean)).toMatchObject({
      rows,
      format: "CSV",
      reads: 2,
      keys: 2,
      notes: "",
    });
  });

  test.each([
    ["gzip", gzipSync(clean)],
    ["zstd", ZSTD],
    [
      "zstd in two frames, behind one to skip",
      Buffer.concat([
        Buffer.from("502a4d180100000000", "hex"),
        zstdOf(clean.slice(0, 30)),
        zstdOf(clean.slice(30)),
      ]),
    ],
    ["a timestamp header", clean.replace("time", "Timestamp")],
    ["decimal commas between semicolons", clean.replaceAll(",", ";").replaceAll(".", ",")],
    ["milliseconds since 1970", retimed((seconds) => 1.7e12 + 1e3 * seconds)],
    ["microseconds since 1970", retimed((seconds) => 1.7e15 + 1e6 * seconds)],
    ["milliseconds that the header names", retimed((seconds) => 1e3 * seconds).replace("time", "time_ms")],
    [
      "an offset of +00",
      retimed((seconds) => new Date(1e3 * seconds).toISOString().replace("T", " ").replace("Z", "+00")),
    ],
    [
      "TTLs in milliseconds that the header names",
      clean.replace("ttl", "ttl_ms").replace(",60", ",60000").replace("0.25", "250"),
    ],
    [
      "deadlines for TTLs",
      retimed((seconds) => 1.7e9 + seconds)
        .replace(",60", ",1700000070")
        .replace("0.25", "1700000012250"),
    ],
    ["size 0 on a get, and -2 for its TTL", clean.replace("café,,", "café,0,-2")],
    ["Windows line ends", clean.replaceAll("\n", "\r\n")],
    ["old Mac line ends", clean.replaceAll("\n", "\r")],
    ["a byte order mark", `\uFEFF${clean}`],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["semicolons", clean.replaceAll(",", ";")],
    ["tabs", clean.replaceAll(",", "\t")],
    ["spaces and capitals", clean.replaceAll(",", " , ").replace(/get|time/g, (word) => word.toUpperCase())],
    ["quotes", clean.replace(/[^,\n]+/g, '"$&"')],
    ["reversed columns", clean.replace(/.+/g, (line) => line.split(",").reverse().join(","))],
    ["another column", clean.replace(/.+/g, "x,$&")],
    ["empty rows", `${clean.replace("\n12", "\n  \n12")},,,,\n\n`],
    ["a title", `Exported on Monday\n\n${clean}`],
  ])("a file saved with %s reads like the clean one", async (_, content) => {
    expect((await read(content)).rows).toEqual(rows);
  });

  test("chunks may end anywhere, inside a character or a line end too", async () => {
    const bytes = [...Buffer.from(clean.replaceAll("\n", "\r\n"))].map((byte) => Buffer.of(byte));
    expect((await read(...bytes)).rows).toEqual(rows);
    expect(await refusal(...bytes, "x\n")).toContain("line 6:");
  });

  test("ISO times count from the first, whatever their offsets", async () => {
    const times = ["2025-03-30T00:59:59Z", "2025-03-30 03:00:00.5+02:00", "2025-03-30T01:00:01"];
    const trace = await read(HEADER, ...times.map((time) => `${time},get,a,1,\n`));
    expect(trace.rows.map((row) => row.split(" ")[0])).toEqual(["0", "1500", "2000"]);
  });

  test("TTL -1 is none, and so is every TTL without the column", async () => {
    expect((await read(`${HEADER}0,set,a,1,60\n0,get,a,,-1\n0,set,b,1,-1\n`)).rows.slice(1)).toEqual([
      "0 read #0 1 1 0",
      "0 write #1 1 1 0",
    ]);
    expect(await read("time,op,key,size\n0,get,a,1\n")).toMatchObject({
      rows: ["0 read #0 1 1 0"],
      notes: expect.stringContaining("no ttl column"),
    });
  });

  test("whole numbers from 0 that may be milliseconds get no advice until the unit is given", async () => {
    const trace = HEADER + Array.from({ length: 500 }, (_, row) => `${50 * row},get,a,1,60\n`).join("");
    expect((await read(trace)).gaps).toMatch(
      /^all: .*take 6h 55m in seconds, as read here, but 24.9s in milliseconds/,
    );
    expect(await readWith({ timeUnit: "ms" }, trace)).toMatchObject({
      durationMs: 24_950,
      gaps: "",
      notes: "",
    });
    expect(await readWith({ timeUnit: "s" }, trace)).toMatchObject({
      durationMs: 24_950_000,
      gaps: "",
      notes: "",
    });
    expect(await read(HEADER, "0,get,a,1,\n9,get,a,1,\n")).toMatchObject({
      gaps: "",
      notes: expect.stringContaining("--time-unit"),
    });
  });

  test("deadlines on the trace's own clock are refused", async () => {
    const rows = Array.from({ length: 99 }, (_, row) => `${row}.5,get,a,1,${row + (row % 2 ? 60 : 300)}.5\n`);
    expect(await refusal(HEADER, ...rows)).toContain("ttl grows with the time");
  });

  test("a write without a TTL clears the one that refills would take", async () => {
    const trace = await read(`${HEADER}0,set,a,1,60\n0,set,a,1,0\n0,get,a,,\n`);
    expect(trace.rows[2]).toBe("0 read #0 1 1 0");
  });

  test("a key of unknown size takes nothing from another, and is a gap", async () => {
    const trace = await read(`${HEADER}0,get,a,,\n0,set,b,7,2\n0,get,c,,\n0,get,c,,\n`);
    expect(trace.rows).toEqual([
      "0 probe #0 1 0 0",
      "0 write #1 1 7 2000",
      "0 probe #2 1 0 0",
      "0 probe #2 1 0 0",
    ]);
    expect(trace.gaps).toMatch(/^all: .* 2 of its 3 keys existed.* 100% of all/);
  });

  test.each([
    [1, "none"],
    [3, "all"],
  ])("%i unknown keys among 200 bear on %s of the choices", async (unknown, bearsOn) => {
    const rows = Array.from({ length: 200 }, (_, key) => `0,get,k${key},${key < unknown ? "" : 9},\n`);
    expect((await read(HEADER, ...rows)).gaps).toMatch(new RegExp(`^${bearsOn}: `));
  });

  test("a row out of order takes the latest time before it", async () => {
    const trace = await read(`${HEADER}0,get,a,1,\n5,get,a,1,\n3,get,a,1,\n`);
    expect(trace.rows[2]).toBe("5000 read #0 1 1 0");
    expect(trace.notes).toContain("out of time order: 1, the first on line 4, by up to 2 s");
  });

  test("a last line without a line end is used if whole and left out if not, with a note", async () => {
    expect(await read(clean.trimEnd())).toMatchObject({ rows, notes: expect.stringContaining("is used") });
    expect(await read(`${clean}14,ge`)).toMatchObject({
      rows,
      notes: expect.stringMatching(/Line 6.*cut off/),
    });
  });

  test("the last reads that meet a new key are counted, unless it would have expired by then", async () => {
    const shareWith = async (keys, ttl) => {
      const rows = Array.from(
        { length: 400 },
        (_, row) => `${row}.5,get,k${row % 2 ? 0 : row % keys},9,${ttl}\n`,
      );
      return (await read(HEADER, ...rows)).novelty.share;
    };
    expect(await shareWith(400, "")).toBeCloseTo(0.5, 1);
    expect([await shareWith(100, ""), await shareWith(400, 60)]).toEqual([0, 0]);
  });

  test("a trace longer than one batch arrives whole", async () => {
    const trace = await read(HEADER, "0,get,a,1,\n".repeat(BATCH_ROWS), "1,del,b,,\n");
    expect(trace.rows).toHaveLength(BATCH_ROWS + 1);
    expect(trace.rows.at(-1)).toMatch(/^1000 delete #1/);
  });

  test.each([
    ["1,get,a,5", "4 cells, but the header has 5"],
    ["1,get,a,1,200,60", "6 cells"],
    ["1,put,a,5,", 'op is "put"'],
    ["1,set,a,,", "size is empty"],
    ["1,set,a,2.000,", 'size is "2.000"'],
    ["1,set,a,-1,", 'size is "-1"'],
    ["1,set,a,600000000,", "512 MiB"],
    ["1,set,a,5,-3", 'ttl is "-3"'],
    ["1,set,a,5,1700000060", "looks like a date"],
    ['1,set,a,5,"3,600"', "thousands"],
    ["1,set,,5,", "key is empty"],
    ['1,set,"a,5,', "not closed"],
    [`1,set,${"k".repeat(70_000)},5,`, "key is longer than 65,535"],
    ["01/02/2025,get,a,5,", 'time is "01/02/2025"'],
    ["1700000000000,get,a,5,", "--time-unit"],
    ["1700000000,get,a,5,", "180 days"],
    ["-61,get,a,5,", "goes back by 61 s"],
  ])("bad row %# is refused with its line and its cause", async (row, cause) => {
    const message = await refusal(`${HEADER}0,get,a,5,\n${row}\n`);
    expect(message).toContain("trace, line 3: ");
    expect(message).toContain(cause);
  });

  test.each([
    ["", "holds no requests"],
    [`${HEADER}0,set,a,1,\n`, "holds no reads"],
    ["time,op,key,ttl\n", "no size column"],
    ["time,op,key,size,ttl_minutes\n", "seems to hold TTLs"],
    ["time;op;key;size;ttl\n0;get;a;1,200;\n", 'size is "1,200"'],
    ["0,k,1,1,1,put,0\n", 'line 1: operation is "put"'],
    ["hello\n", "line 1: expected the CSV header"],
    ["time;op;key;size;ttl\n0;get;a;1;3.600\n", 'ttl is "3.600"'],
    [Buffer.from(clean, "latin1"), "not UTF-8"],
    [Buffer.of(0x50, 0x4b, 3, 4, 0, 10), "binary data"],
    [ZSTD.subarray(0, 40), "zstd data is damaged or cut off"],
    [gzipSync(clean).subarray(0, 40), "gzip data is damaged or cut off"],
  ])("bad file %# is refused with its cause", async (content, cause) => {
    expect(await refusal(content)).toContain(cause);
  });

  test("an over-long line is refused", async () => {
    const mebibyte = "x".repeat(2 ** 20);
    expect(await refusal(HEADER, ...Array(65).fill(mebibyte))).toContain("line 2: longer than 64 MiB");
  });
});

describe("Twitter", () => {
  test("sizes come from the columns, and a key may hold commas", async () => {
    const trace = await read(
      "0,a,b,44,0,1,get,0\n0,a,b,44,300,1,set,60\n2,a,b,44,300,1,gets,0\n",
      "4,a,b,44,20,1,append,0\n4,c,9,5,1,add,10\n5,c,9,0,1,delete,0\n",
    );
    expect(trace).toMatchObject({ format: "Twitter", notes: "", gaps: "" });
    expect(trace.rows).toEqual([
      "0 probe #0 44 0 0",
      "0 write #0 44 300 60000",
      "2000 read #0 44 300 60000",
      "4000 edit #0 44 320 0",
      "4000 add #1 9 5 10000",
      "5000 delete #1 9 5 0",
    ]);
  });

  test("a miss that no write follows refills nothing, and is no gap", async () => {
    const trace = await read("0,a,1,50,1,set,0\n0,b,1,0,1,get,0\n1,b,1,0,1,get,0\n");
    expect(trace.rows.slice(1)).toEqual(["0 probe #1 1 0 0", "1000 probe #1 1 0 0"]);
    expect(trace.gaps).toBe("");
  });

  test("a key older than the trace has no TTL to go by, and is gone once a read misses", async () => {
    const trace = await read("0,a,1,50,1,get,0\n5,a,1,0,1,get,0\n");
    expect(trace.rows).toEqual(["0 read #0 1 50 0", "5000 delete #0 1 50 0", "5000 probe #0 1 50 0"]);
    expect(trace.gaps).toMatch(/^volatile policies: /);
  });
});

describe("MONITOR", () => {
  const line = (command: string, source = "0 [::1]:5000", time = "1700000000.000000") =>
    `${time} [${source}] ${command.replace(/\S+/g, '"$&"')}\n`;

  test.each([
    ["set k abc", ["plain SET k abc"]],
    ["SET k abc ex 5 NX", ["plain SET k abc PX 5000 NX"]],
    ["SET k ex XX PXAT 1700000002000", ["plain SET k ex XX PX 2000"]],
    ["SET k abc EXAT 1", ["plain SET k abc PX 1"]],
    ["SETEX k 7 abcd", ["plain PSETEX k 7000 abcd"]],
    ["MSET a x b yy", ["plain SET a x", "plain SET b yy"]],
    ["MGET a b", ["miss GET a", "miss GET b"]],
    ["GETEX k EX 9", ["miss GETEX k PX 9000"]],
    ["EXPIREAT k 1700000003 NX", ["plain PEXPIRE k 3000 NX"]],
    ["EXPIRE k -1", ["plain EXPIRE k -1"]],
    ["HGETALL k", ["miss HGETALL k"]],
    ["XGROUP CREATE k g 0 MKSTREAM", ["plain XGROUP CREATE k g 0 MKSTREAM"]],
    ["FLUSHDB", ["plain FLUSHDB"]],
    [String.raw`SET k\xff\n a\"b\\`, ['plain SET k\xff\n a"b\\']],
    ["EVAL return 0", []],
    ["MIGRATE host 1 k 0 5", []],
    ["REPLICAOF host 1", []],
    ["MSET a x b", ["plain MSET a x b"]],
  ])("%s becomes its steps", async (command, rows) => {
    const trace = await read("OK\n", line(command), line("GET last"));
    expect(trace.rows.slice(0, -1)).toEqual(rows.map((row) => `0 ${row}`));
  });

  test.each([
    ["GET page", "INCR limit", "EXPIRE limit 60", "GET page"],
    ["GET page", "GET page", "GET page", "SET page v"],
    ["SET a v", "GET a", "EXPIRE session 60"],
    ["SET a v", "GET a", "EXISTS session"],
    ["SET a v", "GET a", "APPEND log entry"],
    ["SET a v", "GET a", "SET session v XX"],
    ["SET a v", "GET a", "ZINCRBY board 1 me", "ZRANGE board 0 9"],
  ])("a key that may be older than the capture is a gap: %s, %s, %s", async (...commands) => {
    expect((await read(...commands.map((command) => line(command)))).gaps).toMatch(/^all: .* 1 of its/);
  });

  test("a cold cache and its client's chatter leave no gap", async () => {
    const commands = [
      "AUTH x",
      "CLIENT SETNAME x",
      "PING",
      "GET a",
      "SET a v",
      "GET a",
      "GET n",
      "INCR n",
      "EXPIRE n 5",
      "TTL n",
      "HGETALL h",
      "HSET h f v",
      "HGETALL h",
    ];
    expect((await read(...commands.map((command) => line(command)))).gaps).toBe("");
  });

  test("one name in two databases is two keys", async () => {
    expect((await read(line("GET a"), line("GET a", "1 unix:/run/redis.sock"))).keys).toBe(2);
  });

  test("commands that are not modelled are counted and named", async () => {
    const trace = await read(line("pfadd a b"), line("PFADD a c"), line("SET a v SOON"), line("GET a"));
    expect(trace.gaps).toContain("all: Not modelled: PFADD 2, SET (invalid or unusual arguments) 1.");
  });

  test("a password reaches neither a note nor an error", async () => {
    const auth = line("AUTH hunter2");
    const outputs = [
      JSON.stringify(await read(auth.slice(20), auth, line("GET a"), auth.slice(0, -2))),
      await refusal(auth, auth.slice(20)),
      await refusal(auth, `${auth.slice(0, -2)}\n`),
      await refusal(auth.slice(20)),
    ];
    expect(outputs.join().toLowerCase()).not.toContain("hunter2");
  });
});

test("the key index gives every name its own number, again after growing", () => {
  const index = new KeyIndex();
  const numbers = Array.from({ length: 200_000 }, (_, number) => number);
  const misnumbered = () =>
    numbers.filter((number) => index.numberOf(Slice.of(`key:${number}`), 0) !== number);
  expect([...misnumbered(), ...misnumbered()]).toEqual([]);
});
