/** The errors of scripting. */
export interface ScriptWording {
  /** For an error that ends a script or a function, at a place such as `user_script:1`. */
  failure(message: string, name: string, place: string): string;
  /** For a call that is turned down, with one of the reasons below. */
  refusal(reason: string): string;
  /** For a call that is turned down with an error that a client would get too. */
  serverError(message: string): string;
  otherLanguage(name: string): string;
  badFunctionName(rule: string): string;
  readonly repeatedFunction: string;
  readonly noArguments: string;
  readonly badArgument: string;
  readonly unknownCommand: string;
  readonly wrongArity: string;
  readonly notAllowed: string;
  readonly unknownScript: string;
}

/** The prelude puts the line between the two colons. */
export const REDIS_6_WORDING: ScriptWording = {
  failure: (message, sha, place) => `ERR Error running script (call to f_${sha}): @${place}: ${message}`,
  refusal: (reason) => `@user_script: : ${reason}`,
  serverError: (message) => `@user_script: : -${message}`,
  otherLanguage: (name) => `ERR Unexpected engine in script shebang: #!${name}`,
  badFunctionName: (rule) => `ERR Error registering functions: ERR Library ${rule}`,
  repeatedFunction: "ERR Error registering functions: ERR Function already exists in the library",
  noArguments: "Please specify at least one argument for redis.call()",
  badArgument: "Lua redis() command arguments must be strings or integers",
  unknownCommand: "Unknown Redis command called from Lua script",
  wrongArity: "Wrong number of args calling Redis command From Lua script",
  notAllowed: "This Redis command is not allowed from scripts",
  unknownScript: "NOSCRIPT No matching script. Please use EVAL.",
};

export const REDIS_7_WORDING: ScriptWording = {
  ...REDIS_6_WORDING,
  failure: (message, name, place) => `${message} script: ${name}, on @${place}.`,
  refusal: (reason) => `ERR ${reason}`,
  serverError: (message) => message,
  noArguments: "Please specify at least one argument for this redis lib call",
  badArgument: "Lua redis lib command arguments must be strings or integers",
  unknownCommand: "Unknown Redis command called from script",
  wrongArity: "Wrong number of args calling Redis command from script",
  notAllowed: "This Redis command is not allowed from script",
};

export const VALKEY_WORDING: ScriptWording = {
  ...REDIS_7_WORDING,
  failure: (message, _name, place) => `${message} script: on @${place}.`,
  otherLanguage: (name) => `ERR Could not find scripting engine '${name}'`,
  badFunctionName: (rule) => `ERR Function ${rule}`,
  repeatedFunction: "ERR Function already exists in the library",
  noArguments: "Please specify at least one argument for this call",
  badArgument: "Command arguments must be strings or integers",
  unknownCommand: "Unknown command called from script",
  wrongArity: "Wrong number of args calling command from script",
  notAllowed: "This Valkey command is not allowed from script",
  unknownScript: "NOSCRIPT No matching script.",
};
