import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, UsageError } from "../core/exit.ts";

export interface OutputName {
  readonly name: string;
  /** Text near the start of every such file that keyfall writes. A file without it is someone else's. */
  readonly marker: string;
}

export interface OutputFile extends OutputName {
  readonly content: string;
}

const MARKER_WITHIN_BYTES = 1024;

async function startOf(path: string): Promise<string | undefined> {
  const file = await open(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (!file) return undefined;
  const { buffer } = await file.read(Buffer.alloc(MARKER_WITHIN_BYTES)).finally(() => file.close());
  return buffer.toString();
}

/** Makes the folder, and refuses it if writing would replace a file that is not keyfall's. Call it before long work. */
export async function prepareFolder(folder: string, files: readonly OutputName[]): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    for (const { name, marker } of files) {
      const start = await startOf(join(folder, name));
      if (start !== undefined && !start.includes(marker))
        throw new Error(`it has a ${name} that keyfall did not write`);
    }
  } catch (error) {
    throw new UsageError(`cannot write to ${folder}: ${messageOf(error)}. Choose another folder with --out.`);
  }
}

/** Replaces the earlier files only once all the new ones are on disk. */
export async function writeFiles(folder: string, files: readonly OutputFile[]): Promise<void> {
  await prepareFolder(folder, files);
  const draftOf = (name: string): string => join(folder, `${name}.${process.pid}.draft`);
  try {
    for (const { name, content } of files) {
      await mkdir(dirname(draftOf(name)), { recursive: true });
      await writeFile(draftOf(name), content);
    }
    for (const { name } of files) await rename(draftOf(name), join(folder, name));
  } finally {
    await Promise.all(files.map(({ name }) => rm(draftOf(name), { force: true })));
  }
}
