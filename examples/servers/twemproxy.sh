#!/bin/sh
# Starts twemproxy before a Redis of its own, for keyfall:
#   keyfall run --subject 'cmd:examples/servers/twemproxy.sh {port} {dir} {settings}' --name twemproxy
set -eu
port=$1 dir=$2
shift 2

# Debian installs twemproxy as /usr/sbin/nutcracker.
PATH=$PATH:/usr/sbin
for program in nutcracker redis-server; do
  command -v $program >/dev/null || { echo "$program is not on PATH" >&2 && exit 127; }
done

# The settings go to the Redis. It listens on a socket in the folder, and saves its keys there as it ends.
socket=$dir/redis.sock
rm -f "$socket"
redis-server --port 0 --unixsocket "$socket" --dir "$dir" --save '86400 1' "$@" &
redis=$!
until [ -S "$socket" ]; do
  # Redis ends at once if it lacks a setting. Exit code 3 tells keyfall so.
  kill -0 $redis 2>/dev/null || exit 3
  sleep 0.01
done

cat >"$dir/nutcracker.yml" <<END
keyfall:
  listen: 127.0.0.1:$port
  redis: true
  servers:
    - $socket:1 redis
END

# twemproxy always serves statistics. keyfall's ports are below 20000, so this one is not among them.
# Debian's build would keep its log and its process id where only root may write.
exec nutcracker --conf-file "$dir/nutcracker.yml" --stats-addr 127.0.0.1 --stats-port $((port + 10000)) \
  --output "$dir/nutcracker.log" --pid-file "$dir/nutcracker.pid"
