#!/bin/sh
# Starts Kvrocks for keyfall:
#   keyfall run --subject 'cmd:examples/servers/kvrocks.sh {port} {dir} {settings}' --name kvrocks
set -eu
port=$1 dir=$2
shift 2

config=$dir/kvrocks.conf
cat >"$config" <<END
bind 127.0.0.1
port $port
log-dir stdout
END

# keyfall gives Redis's settings, as --name value. Exit code 3 tells it that one is missing.
while [ $# -gt 0 ]; do
  case $1 in
    --replicaof) echo "slaveof $2 $3" >>"$config" && shift ;;
    --replica-read-only) echo "slave-read-only $2" >>"$config" ;;
    # Kvrocks logs every write, and always replays its log.
    --appendonly | --appendfsync) ;;
    *) exit 3 ;;
  esac
  shift 2
done

exec kvrocks --config "$config" --dir "$dir"
