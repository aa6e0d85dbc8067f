import { expect, test } from "vitest";
import { Crc64 } from "./crc64.ts";

test("the check value of CRC-64/REDIS", () => {
  expect(new Crc64().add(Buffer.from("123456789")).digest().readBigUInt64LE()).toBe(0xe9c6d914c4b8d9can);
});

test("where the bytes are cut makes no difference", () => {
  const bytes = Buffer.from(Array.from({ length: 4099 }, (_, at) => (at * at + (at >> 3)) % 256));
  const byteByByte = bytes.reduce((crc, byte) => crc.add(Uint8Array.of(byte)), new Crc64()).digest();
  for (let cut = 0; cut < 20; cut++)
    expect(new Crc64().add(bytes.subarray(0, cut)).add(bytes.subarray(cut)).digest()).toEqual(byteByByte);
});
