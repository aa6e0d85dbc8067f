import { type Difference, isErrorReply, type Rule, type Symptom, type Value } from "../../src/core/index.ts";

type Diagnosis = NonNullable<Rule["symptom"]>;

const symptom = (fault: string): Symptom => ({
  id: fault,
  says: (topics) => (topics ? `${fault}, with ${topics}` : fault),
});

/** A refusal is a fault of its own, whatever the command would have done. */
export const ofRefusal: Diagnosis = ({ oracle, subject }) =>
  isErrorReply(subject) && !isErrorReply(oracle) ? symptom("A call that Redis takes is refused") : undefined;

const isLifetime = (value: Value | undefined): boolean =>
  typeof value === "string" && / min$|deadline/.test(value);

/** What became of a deadline. `usual` is the outcome that the rule's own fault describes. */
export const ofDeadline =
  (usual?: "lost" | "left"): Diagnosis =>
  (difference, topic) => {
    const { oracle, subject } = difference;
    if (isLifetime(oracle) && subject === -1)
      return usual === "lost" ? undefined : symptom("A key that should have a deadline has none");
    if (oracle === -1 && isLifetime(subject))
      return usual === "left" ? undefined : symptom("A key that should be permanent has a deadline");
    if (isLifetime(oracle) && isLifetime(subject)) return symptom("A key ends up with the wrong deadline");
    return ofPresence(difference, topic) ?? ofRefusal(difference, topic);
  };

const isKey = (value: Value | undefined): value is Readonly<Record<string, Value>> =>
  typeof value === "object" && value !== null && "holds" in value;

const ofPresence: Diagnosis = ({ oracle, subject }) => {
  if (oracle === null && isKey(subject))
    return symptom(
      subject.type === "none"
        ? "A key that should be gone has no type, but PTTL still finds it"
        : "A key exists where Redis has none",
    );
  return subject === null && isKey(oracle) ? symptom("A key is missing where Redis has one") : undefined;
};

/** A generated case has each key's type and size as one value. This gives it the fields that the tables have. */
function spelledOut(difference: Difference): Difference {
  if (difference.path[0] !== "contents") return difference;
  const [oracle, subject] = [difference.oracle, difference.subject].map((content) =>
    Array.isArray(content) ? { type: content[0], holds: content[1] } : null,
  );
  if (!oracle || !subject) return { path: [], oracle, subject };
  const field = oracle.type === subject.type ? "holds" : "type";
  return { path: [field], oracle: oracle[field], subject: subject[field] };
}

/** A key that is left behind, or has another type, is one fault under many commands. Any other is its command's. */
export const ofOrdinaryCommand: Diagnosis = (recorded, topic) => {
  const difference = spelledOut(recorded);
  const { path, oracle, subject } = difference;
  if (path.at(-1) === "type") return symptom(`A ${oracle} has the type ${JSON.stringify(subject)}`);
  if (path.at(-1) === "keys_held") return symptom("DBSIZE changes by another number of keys");
  if (isErrorReply(oracle) && !isErrorReply(subject)) return symptom("A call that Redis refuses is taken");
  const general = ofPresence(difference, topic) ?? ofRefusal(difference, topic);
  if (general) return general;
  const fault = path.at(-1) === "holds" ? "A key is left with another value" : "The reply is not Redis's";
  return { ...symptom(fault), id: `${fault} ${topic.split(" ")[0]}` };
};

export const ofWrongType: Diagnosis = (difference, topic) =>
  isErrorReply(difference.oracle)
    ? undefined
    : (ofRefusal(difference, topic) ??
      symptom("A key of another type is not replaced or passed over as in Redis"));

export const ofEncoding: Diagnosis = (difference, topic) =>
  difference.oracle === null ? symptom("A missing key does not answer nil") : ofDeadline()(difference, topic);

export const ofCounter =
  (counted: string): Diagnosis =>
  ({ path, oracle = 0, subject = 0 }) =>
    path.length > 0 && Number(subject) > Number(oracle)
      ? symptom(`INFO counts too many ${counted}`)
      : undefined;

/** Each event is recorded as its name and its key. */
const namesOf = (events: Value | undefined): string[] =>
  Array.isArray(events) ? events.map((event) => String(event).split(" ")[0] ?? "") : [];

const firstSurplus = (some: readonly string[], others: readonly string[]): string | undefined =>
  some.find((name) => some.filter((it) => it === name).length > others.filter((it) => it === name).length);

export const ofEvents: Diagnosis = ({ oracle, subject }) => {
  const [due, sent] = [namesOf(oracle), namesOf(subject)];
  const [unsent, extra] = [firstSurplus(due, sent), firstSurplus(sent, due)];
  if (unsent === "del" && extra === "expired")
    return symptom("A deadline that is over is announced as expired, not deleted");
  if (unsent && extra) return symptom(`The event "${extra}" is sent in place of "${unsent}"`);
  if (unsent) return symptom(`The event "${unsent}" is not sent`);
  return extra ? symptom(`An extra event "${extra}" is sent`) : undefined;
};
