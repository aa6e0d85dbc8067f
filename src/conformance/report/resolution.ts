import { figure } from "../../core/figures.ts";
import { groupsOf } from "../../core/group-by.ts";
import { NEEDED_RESOLUTION_MS, RESOLUTION } from "../../core/resolution.ts";
import type { KeyFigure, Report } from "../judge/report.ts";

function reachedBy({ target, value }: KeyFigure): string {
  const isFine = typeof value === "number" && value <= NEEDED_RESOLUTION_MS;
  const reached = `${typeof value === "number" ? `${figure(value)} ms` : "none"} on ${target}`;
  return isFine ? reached : `${reached} (earning a rule on timing takes ${NEEDED_RESOLUTION_MS} ms)`;
}

/** One line, if a history was played. */
export function resolutionLines({ keyFigures }: Pick<Report, "keyFigures">): string[] {
  const figures = keyFigures.filter(({ observation }) => observation === RESOLUTION);
  const each = groupsOf(figures, ({ target }) => target).map(([first]) => reachedBy(first));
  return each.length > 0 ? [`Resolution for keys that go early or late: ${each.join(", ")}`] : [];
}
