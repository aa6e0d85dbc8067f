/** Words that frameworks and most applications put into names. They tell nothing about anyone, so one key is enough to show them. */
const COMMON_WORDS = new Set(
  `account accounts active api app auth binding blacklist board bull cache cached cart carts celery channel completed
  config count counter counters critical cron data database db dead default delayed django email emails event events
  expirations expires failed feed feeds flags high horizon id index item items job jobs kombu laravel leaderboard limit
  limits list lock locks log logs low mail mailers marker message messages meta metrics mutex notifications notify
  order orders outbox page pages paused pending prioritized priority processed processes processing product products
  profile queue queues rails ranking rate repeat report reports reserved resque result results retry rq schedule
  scheduled scores search session sessions settings sidekiq spring stalled stat stats stream task tasks token tokens
  unacked user users views wait waiting worker workers`.split(/\s+/),
);

const [MAX_LETTERS, MAX_HUMPS, MAX_ABBREVIATION] = [15, 4, 4];
export const MAX_WORD_BYTES = 32;

export const isCommonWord = (word: string): boolean => COMMON_WORDS.has(word.toLowerCase());

function isPronounceable(letters: string): boolean {
  if (letters.length <= MAX_ABBREVIATION) return true;
  const count = (kind: RegExp): number => letters.match(kind)?.length ?? 0;
  return (
    letters.length <= MAX_LETTERS &&
    !/[^aeiouy]{5}|q[^ul]/.test(letters) &&
    5 * count(/[aeiouy]/g) >= letters.length - 1 &&
    count(/[jkqvwxz]/g) <= 2
  );
}

/** Whether ASCII letters read as a word, or as a few words in camel case, and not as a piece of an id. */
export function isPlainWord(letters: string): boolean {
  if (isCommonWord(letters)) return true;
  if (/^[a-f]{2,}$/i.test(letters)) return false;
  if (/^([a-z]+|[A-Z]+)$/.test(letters)) return isPronounceable(letters.toLowerCase());
  const humps = letters.split(/(?=[A-Z])/);
  return (
    humps.length <= MAX_HUMPS &&
    humps.every((hump) => isCommonWord(hump) || (hump.length > 2 && /[aeiouy]/i.test(hump))) &&
    humps.every((hump) => isPronounceable(hump.toLowerCase()))
  );
}
