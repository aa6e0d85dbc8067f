import { Crc64 } from "../../../reference/tools.ts";
import { KeyScale } from "./key-scale.ts";
import { fromSnapshot, type SnapshotFile } from "./snapshot-file.ts";
import { nameOfSource } from "./source.ts";
import type { Counting, KeySurvey } from "./survey.ts";

/** `onKey` sees each key after it has been weighed. */
export function surveySnapshot(
  path: string,
  counting: Counting,
  onKey?: (file: SnapshotFile, scale: KeyScale) => void,
): KeySurvey {
  const name = nameOfSource(path);
  const read = (file: SnapshotFile): KeySurvey => {
    const { isTimeRecorded, isNewerThanKnown, ...origin } = file.origin;
    const census = counting(origin.takenMs);
    const scale = new KeyScale(file, (deadlineMs, bytes) => census.addField(deadlineMs, bytes));
    while (file.next()) {
      census.begin(file.database, file.key);
      scale.weigh();
      census.add(file.key, file.deadlineMs, scale);
      onKey?.(file, scale);
    }
    const otherBytes = origin.profile.servingBytes;
    const groups = census.finish(origin.profile, file.slots, (origin.usedBytes ?? 0) - otherBytes);
    const notes = [
      groups.some(({ type }) => type === "module") &&
        `${name} has values of modules. They count at their saved size, and may take far more.`,
      !isTimeRecorded && `${name} does not say when it was taken, so the time of its last change stands in.`,
      isNewerThanKnown && `${name} has a newer format than keyfall knows, but only records that it can read.`,
      file.hasTrailer && `${name} goes on after the snapshot. That part is left out.`,
    ].filter((note) => typeof note === "string");
    return {
      ...origin,
      name,
      census,
      groups,
      otherBytes,
      hasSlotTables: file.slots.length > 0,
      settings: {},
      notes,
      unchecked: [
        "Refused writes, evictions, the peak, fragmentation, scripts, clients and replicas. Only the live server tells of them.",
      ],
    };
  };
  const [survey] = fromSnapshot(path, (file) => [read(file)], new Crc64());
  return survey as KeySurvey;
}
