import { randomBytes } from "node:crypto";
import { quote, split } from "shlex";
import type { Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";

export const HIDDEN = "***";

export const isSecretSetting = (name: string): boolean =>
  /^(requirepass|masterauth|primaryauth|tls-.*-pass)$/i.test(name);

/** The ways in which people write a password into one argument, each with what may still be shown. */
const PASSWORD_FORMS: readonly (readonly [RegExp, string])[] = [
  [/([a-z]:\/{1,2}[^:@/\s]*:).*@/is, `$1${HIDDEN}@`],
  [/([a-z]:\/{1,2})[^:]*@/is, `$1${HIDDEN}@`],
  // A URL without its scheme. In the targets that name an image, a package or a path, an at sign is ordinary.
  [/^(?!(?:--[\w-]+=)?(?:docker|module|bin|recording):)([^:/\s]*:)(?!\/).*@/s, `$1${HIDDEN}@`],
  // A URL that the shell cut at a space in its password.
  [/([a-z]:\/\/[^:@/[]*:)(?!\d+(?:[/?,;]|$))[^@]+$/is, `$1${HIDDEN}`],
  [/((?:pass(?:word|wd)?|pwd|auth|secret|token)\s*[=: ]|(?:^|\s)-a).+/is, `$1${HIDDEN}`],
];

const SHELL_WORD = String.raw`(?:[^\s'"\\;&|]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+`;
const SECRET_NAME = String.raw`[\w.-]*(?:pass(?:word|wd|phrase)?|pwd|auth|secret|token)(?:[_-]?key)?`;

/** In a line for the shell: an option or a variable that is named like a password, or a URL with one. */
const SECRETS_IN_COMMAND = [
  new RegExp(
    String.raw`((?<![\w./-])(?:${SECRET_NAME}=|(?:${SECRET_NAME}|-a)\s+(?!--|\{(?:port|dir|settings)\})))(${SHELL_WORD})`,
    "gis",
  ),
  /([a-z]:\/\/[^:@/\s]*:)(\S+)(?=@)/gi,
  // A rule of Redis's ACL.
  /(--user\s.*?(?:['"]|\\)>)([^\s'"]+)/g,
];

/** A part of a word that is within quotation marks, or without any. */
const STRETCH = /'[^']*'|"(?:[^"\\]|\\.)*"|(?:[^'"\\]|\\.)+/gs;
const VARIABLE = '"$REDISCLI_AUTH"';
const VARIABLE_WITHIN: Partial<Record<string, string>> = { "'": `'${VARIABLE}'`, '"': "$REDISCLI_AUTH" };

const START_COMMAND = /^(?:--[\w-]+=)?cmd:/;

function unquoted(word: string): string {
  try {
    return split(word).join(" ");
  } catch {
    return word;
  }
}

/** Those that the line names as such, and then the one in REDISCLI_AUTH, which it may hold anywhere. */
export const passwordsIn = (line: string): string[] => [
  ...SECRETS_IN_COMMAND.flatMap((form) => [...line.matchAll(form)].map(([, , word = ""]) => unquoted(word))),
  ...(process.env.REDISCLI_AUTH ? [process.env.REDISCLI_AUTH] : []),
];

/** Where nothing names it as a password, only its value gives it away. Part of a longer name or path is not it. */
function withVariableForPassword(line: string): string {
  const password = process.env.REDISCLI_AUTH;
  if (!password) return line;
  const literal = new RegExp(String.raw`(?<![\w./{$-])${password.replace(/\W/g, "\\$&")}(?![\w./-])`, "g");
  return line.replace(new RegExp(SHELL_WORD, "gs"), (word) =>
    unquoted(word) === password
      ? VARIABLE
      : word.replace(STRETCH, (text) =>
          text.replace(literal, () => VARIABLE_WITHIN[text.charAt(0)] ?? VARIABLE),
        ),
  );
}

/** A variable's name is no secret, and with it the line can still be run. */
const concealedCommand = (line: string): string =>
  SECRETS_IN_COMMAND.reduce(
    (text, form) =>
      text.replace(form, (whole, name: string, word: string) =>
        /^"?\$\{?\w+\}?"?$|^(''|"")$/.test(word) ? whole : `${name}${HIDDEN}`,
      ),
    line,
  );

/** A line as a report shows it, with a password again wherever one was hidden. */
export const withPassword = (line: string, password: string): string =>
  SECRETS_IN_COMMAND.reduce(
    (text, form) =>
      text.replace(form, (whole, name: string, word: string) =>
        word === HIDDEN ? name + quote(password) : whole,
      ),
    line,
  );

/** One argument of the command line, less anything that may be a password. It need not be well formed. */
export const concealed = (argument: string): string =>
  START_COMMAND.test(argument)
    ? withVariableForPassword(concealedCommand(argument))
    : PASSWORD_FORMS.reduce((text, [form, shown]) => text.replace(form, shown), argument);

/** A message that may repeat any of the arguments, whole or from an option's `=` on. */
export function withoutArgumentPasswords(text: string, args: readonly string[]): string {
  const pieces = args.flatMap((argument) => [argument, argument.replace(/^--[\w-]+=/, "")]);
  return pieces.reduce((safe, piece) => safe.replaceAll(piece, () => concealed(piece)), text);
}

export const withoutPassword = (text: string, password: string | undefined): string =>
  password ? text.replaceAll(password, HIDDEN) : text;

/** CONFIG GET is the one command that hands a password back. */
export function withoutSecretSettings(command: Command, reply: Reply): Reply {
  if (!Array.isArray(reply) || command[0].toUpperCase() !== "CONFIG") return reply;
  return reply.map((item: Reply, index) =>
    index % 2 === 1 && isSecretSetting(String(reply[index - 1])) ? HIDDEN : item,
  );
}

export const newPassword = (): string => randomBytes(18).toString("hex");
