# None of these needs its install script: esbuild ships as a binary package, the rest are optional.
allowBuilds:
  cpu-features: false
  esbuild: false
  protobufjs: false
  ssh2: false
