import { printable } from "../../../core/text.ts";
import { tableLines } from "../../../output/text-table.ts";
import type { Advice } from "../advice/advice.ts";
import { sizeSteps } from "../advice/size-steps.ts";
import type { Simulation } from "../simulate.ts";
import { growthSentences, traceSentences, unverifiedSentences, verificationSentences } from "./summary.ts";
import {
  checkColumns,
  checkedSettings,
  losingSettings,
  lossColumns,
  predictionColumns,
  sizeColumns,
  trendColumns,
} from "./tables.ts";

const [MAX_TRENDS, MAX_LOSING_GROUPS] = [12, 5];

/** It begins with the answer and what that rests on, and ends with the lines for redis.conf, or with why there are none. */
export function terminalText(simulation: Simulation, advice: Advice): string {
  const { predictions, verification, outlook, script } = simulation;
  const { best, isBlind, headline, trust, remarks, rerun, conf } = advice;
  const [steps, losing] = [sizeSteps(predictions, best), losingSettings(simulation)];
  const trends = script.isRows || isBlind ? [] : (outlook?.trends ?? []);
  const paragraphs = [
    [headline, ...trust],
    traceSentences(simulation),
    isBlind ? [] : growthSentences(simulation),
    trends.length > 0 ? tableLines(trendColumns(simulation), trends.slice(0, MAX_TRENDS)) : [],
    trends.length > MAX_TRENDS ? [`The page has ${trends.length - MAX_TRENDS} smaller patterns.`] : [],
    tableLines(predictionColumns(simulation, advice), predictions),
    losing.length > 0 ? tableLines(lossColumns(simulation, advice, MAX_LOSING_GROUPS), losing) : [],
    steps.length > 1 && !isBlind ? tableLines(sizeColumns(simulation, advice), steps) : [],
    ...(verification
      ? [
          verificationSentences(simulation, verification),
          tableLines(checkColumns(simulation), checkedSettings(simulation, verification)),
          unverifiedSentences(simulation, verification),
        ]
      : []),
    [headline, ...remarks],
    rerun ? [...rerun.sentences, `  ${rerun.line}`] : [],
    conf.length > 0 ? ["# redis.conf", ...conf] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => printable(line).trimEnd()).join("\n"))
    .join("\n\n");
}
