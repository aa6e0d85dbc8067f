/**
 * The start of every finding's script. Each connection is one redis-cli between two pipes, on the descriptors 100+N
 * and 150+N, clear of those that bash takes or inherits. It keeps to bash 3.2, which macOS has.
 */
export const PREAMBLE = `if [ "$1" != --allow-flush ]; then
  echo "This deletes every key on the server, and may change its settings until it ends." >&2
  echo "To allow that: bash $0 --allow-flush [-h HOST] [-p PORT] [other options of redis-cli]" >&2
  exit 2
fi
shift
options=("$@")
cli() { redis-cli "\${options[@]}" "$@"; }
[ "$(cli FLUSHALL)" = OK ] || { echo "The server could not be emptied." >&2; exit 2; }
pipes=$(mktemp -d) || exit 2
trap 'kill $(jobs -p) 2>/dev/null; eval "$undo"; rm -r "$pipes"' EXIT
undo=
# redis-cli itself rejects a lone quote, which marks the end of a reply.
write() { printf 'client %s> %s\\n' "$1" "$2"; printf '%s\\n"\\n' "$2" >&$(($1 + 100)); }
next() { IFS= read -r -t "$2" -u $(($1 + 150)) line; }
reply() {
  while next "$1" 5; do
    [ "$line" = "Invalid argument(s)" ] && return
    printf '  %s\\n' "$line"
  done
  echo "  (no reply)"
}`;

/** A script gets those that it calls. */
export const FUNCTIONS = {
  connect: `connect() {
  mkfifo "$pipes/to$1" "$pipes/from$1"
  redis-cli "\${options[@]}" "$2" <"$pipes/to$1" >"$pipes/from$1" &
  eval "exec $(($1 + 100))>\\"\\$pipes/to$1\\" $(($1 + 150))<\\"\\$pipes/from$1\\""
  echo PING >&$(($1 + 100))
  next "$1" 5
}`,
  at_end: `at_end() { undo="cli $(printf '%q ' "$@") >/dev/null; $undo"; }`,
  keep_setting: `keep_setting() { at_end CONFIG SET "$1" "$(cli --raw CONFIG GET "$1" | sed -n 2p)"; }`,
  ask: `ask() { write "$@"; reply "$1"; }`,
  begin: `begin() { write "$@"; sleep 0.01; }`,
  finish: `finish() { echo "client $1 is answered:"; reply "$1"; }`,
  pause: `pause() { echo "wait $1 s"; sleep "$1"; }`,
  read_clock: `read_clock() {
  now=$(($(date +%s) * 1000))
  local time='^([0-9]+).([0-9]+)$'
  [[ $(cli --raw TIME) =~ $time ]] && now=$((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] / 1000))
}`,
  read_id: `read_id() { echo CLIENT ID >&$(($1 + 100)); next "$1" 5; subscriber=$line; }`,
  subscribe: `subscribe() {
  printf 'subscriber> %s\\n' "$2"
  printf '%s\\n' "$2" >&$(($1 + 100))
  while next "$1" 5 && [[ $line == Reading* ]]; do :; done
  printf '  %s\\n' "$line"
}`,
  messages: `messages() { echo "The subscriber got:"; while next "$1" 1; do printf '  %s\\n' "$line"; done; }`,
  recorded: `recorded() { printf '  # %s\\n' "$1"; }`,
} as const;

export type FunctionName = keyof typeof FUNCTIONS;
