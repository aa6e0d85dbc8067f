# None of these needs its install script: esbuild ships as a binary package, the rest are optional.
allowBuilds:
  cpu-features: false
  msgpackr-extract: false
  esbuild: false
  protobufjs: false
  ssh2: false

# Otherwise pnpm echoes a script's arguments, and with them the password in a redis:// URL.
# .pnpmfile.cjs lets installs speak.
reporter: silent
