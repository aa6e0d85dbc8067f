import { document, h } from "../../../output/html/dom.ts";
import { codeBlock, notices, renderPage, table } from "../../../output/html/page.ts";
import type { TextColumn } from "../../../output/text-table.ts";
import type { Advice } from "../advice/advice.ts";
import { sizeSteps } from "../advice/size-steps.ts";
import type { Simulation } from "../simulate.ts";
import { growthChart, hitRatioCharts } from "./charts.ts";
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

const MAX_LOSING_GROUPS = 10;
const GLOSSARY =
  "Noise: the difference in hit ratio, in points, that chance can make at that size. " +
  "Exact LRU always evicts the least recently used key. Evicted live: keys evicted before their deadline. " +
  "Refused: writes that got the OOM error. Dead: memory held by expired keys, on average. " +
  "Burst: the most keys that expire in one second, during the trace or by the deadlines that it leaves. " +
  "A setting that may evict or refuse does so after the trace's end, or lacks headroom.";

const wideTable = <Row>(columns: readonly TextColumn<Row>[], rows: readonly Row[]): HTMLElement | false =>
  rows.length > 0 && h("div.unwrapped", table(columns, rows));

/** Its text has line ends, for whoever takes it from the page without the page's style. */
const fileBlock = (lines: readonly string[]): HTMLElement =>
  h(
    "pre",
    h(
      "code",
      lines.map((line) => [line, document.createTextNode("\n")]),
    ),
  );

export function simulationPage(simulation: Simulation, advice: Advice): string {
  const { trace, predictions, verification, outlook } = simulation;
  const { best, isBlind, headline, trust, remarks, rerun, conf } = advice;
  const charts = hitRatioCharts(simulation, best);
  return renderPage({
    kind: "simulation",
    headline,
    summary: [
      h("p", trust.join(" ")),
      best ? [fileBlock(conf), h("p", remarks.join(" "))] : notices(remarks),
      rerun && [h("p", rerun.sentences.join(" ")), codeBlock([rerun.line])],
      notices([...(simulation.warm?.notes ?? []), ...trace.notes]),
    ],
    sections: [
      {
        title: "Growth",
        content:
          outlook && !isBlind
            ? [
                h("p", growthSentences(simulation).join(" ")),
                h("div.plots", growthChart(simulation, outlook, best)),
                wideTable(trendColumns(simulation), outlook.trends),
              ]
            : [],
      },
      {
        title: "Hit ratio against memory",
        content: [
          charts.length > 0 && h("div.plots", charts),
          !isBlind && wideTable(sizeColumns(simulation, advice), sizeSteps(predictions, best)),
        ],
      },
      {
        title: "What is evicted",
        content: [wideTable(lossColumns(simulation, advice, MAX_LOSING_GROUPS), losingSettings(simulation))],
      },
      {
        title: "Every setting",
        content: [wideTable(predictionColumns(simulation, advice), predictions), h("p.faint", GLOSSARY)],
      },
      {
        title: "On a real server",
        content: verification
          ? [
              h("p", verificationSentences(simulation, verification).join(" ")),
              h("p", unverifiedSentences(simulation, verification).join(" ")),
              wideTable(checkColumns(simulation), checkedSettings(simulation, verification)),
            ]
          : [],
      },
      {
        title: "The trace",
        content: [h("p", h("code", trace.name)), h("p", traceSentences(simulation).join(" "))],
      },
    ],
  });
}
