import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { testRedis } from "./test-redis.ts";

async function setUp(processor) {
  const { url, pass } = await testRedis();
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  const queue = new Queue(randomUUID(), { connection });
  const worker = new Worker(queue.name, processor, { connection, lockDuration: 2_000 });
  onTestFinished(async () => {
    await worker.close(true);
    await queue.obliterate({ force: true });
    connection.disconnect();
  });
  return { queue, worker, pass };
}

test("a delayed job runs once its time has come", async () => {
  const { queue, worker, pass } = await setUp(async ({ data }) => `sent to ${data.user}`);
  const completed = once(worker, "completed");

  const job = await queue.add("reminder", { user: "a" }, { delay: 2_000 });
  expect(await job.getState()).toBe("delayed");
  await pass(2_100);
  const [, result] = await completed;
  expect(result).toBe("sent to a");
});

test("a worker whose lock has expired cannot complete the job", async () => {
  const { queue, worker, pass } = await setUp(null);
  await queue.add("slow", {});

  const job = await worker.getNextJob("token", { block: false });
  await pass(2_100);
  await expect(job.moveToCompleted("late", "token")).rejects.toThrow(/Missing lock/);
});
