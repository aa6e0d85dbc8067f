import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../core/group-by.ts";
import { isErrorReply } from "../../core/observation.ts";
import { GENERAL_RULES, loneName } from "../../core/rule.ts";
import type { ScenarioNote } from "../record/format.ts";
import type { Attribution, SimplerCase } from "./attribution.ts";
import { differences } from "./differences.ts";
import type { Row } from "./scenario.ts";

interface Case {
  readonly row: Row;
  readonly note: ScenarioNote;
}

/** For a generated case that only the subject refuses: the command and the error. */
function refusalIn({ row }: Case): string | undefined {
  const { bearing, status, missing, refused, check, oracle, subject } = row;
  if (!bearing?.circumstances || status !== "diverge" || missing.length > 0 || refused) return undefined;
  const refusal = differences(check, oracle.value, subject.value).find(
    (it) => isErrorReply(it.subject) && !isErrorReply(it.oracle),
  )?.subject;
  return isErrorReply(refusal) ? `${bearing.topic} ${refusal.error}` : undefined;
}

/** Judges each case after the simpler ones that may explain it. The first of those that does gets the blame. */
export function judgeInOrder<C extends Case>(
  cases: readonly C[],
  judge: (own: C, simpler: readonly SimplerCase[]) => Attribution,
): (own: C) => Attribution {
  const byName = groupBy(cases, ({ row }) => row.observation);
  const byRefusal = groupBy(
    cases.filter(({ row }) => !row.bearing?.control),
    refusalIn,
  );

  function judged(own: C, through: readonly C[]): Attribution {
    const judgedAll = (others: readonly C[] = []): Attribution[] =>
      others.filter((it) => it !== own && !through.includes(it)).map((it) => judged(it, [...through, own]));
    const named = (name: string): Attribution[] => {
      const beside = judgedAll(byName.get(name)?.filter(({ note }) => note === own.note));
      // Of several elsewhere, one that this server cannot run says nothing.
      return beside.length > 0
        ? beside
        : judgedAll(byName.get(name)).filter(({ status }) => status !== "skipped");
    };
    const { bearing, status } = own.row;
    const { control, circumstances = {} } = bearing ?? {};
    const refusal = control && refusalIn(own);
    // The same command, refused in the same words where the key is not in the state that this case tries.
    const refusedAlike = judgedAll(refusal ? byRefusal.get(refusal)?.slice(0, 1) : []);
    // One of its circumstances by itself. That explains it only under a rule which the case would not name.
    const alone =
      status === "diverge" ? Object.values(circumstances).flatMap((it) => named(loneName(it))) : [];
    return judge(own, [
      ...refusedAlike.map((it): SimplerCase => ({ ...it, explains: () => true })),
      ...alone.map(
        (it): SimplerCase => ({
          ...it,
          explains: (breach, _, about) => breach.differences.length > 0 && !about.includes(breach.rule),
        }),
      ),
      ...(control ? named(control) : []).map(
        (it): SimplerCase => ({
          ...it,
          isControl: true,
          explains: (breach, { path }) =>
            breach.rule !== GENERAL_RULES.errorWording &&
            breach.differences.some((other) => isDeepStrictEqual(other.path, path)),
        }),
      ),
    ]);
  }
  return (own) => judged(own, []);
}
