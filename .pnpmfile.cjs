// pnpm-workspace.yaml silences pnpm, which would hide why an install failed.
const INSTALLING = ["install", "i", "add", "update", "up", "remove", "rm"];
const command = process.argv.slice(2).find((word) => !word.startsWith("-"));
const choosesReporter = process.argv.some((word) => /^(--reporter|--silent$|-s$)/.test(word));

module.exports = {
  hooks: {
    updateConfig: (config) =>
      INSTALLING.includes(command) && !choosesReporter ? { ...config, reporter: undefined } : config,
  },
};
