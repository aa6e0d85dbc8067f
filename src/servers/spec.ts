import { PROFILE_NAMES, type ProfileName } from "../../reference/index.ts";
import { UsageError } from "../core/exit.ts";
import { PUBLISHED_FOLDER } from "../core/package.ts";
import type { Address } from "./connection.ts";
import { parseUrl } from "./parse-url.ts";
import type { Release } from "./release.ts";
import { concealed, newPassword, withPassword } from "./secrets.ts";

/** `text` is what the user typed, less any password. */
export type Spec = { readonly text: string } & (
  | { readonly kind: "reference"; readonly profile?: ProfileName }
  | { readonly kind: "release"; readonly release: Release }
  | { readonly kind: "url"; readonly address: Address }
  | { readonly kind: "cmd" | "docker" | "bin" | "module" | "recording"; readonly place: string }
);

const CHOICES = [
  "reference",
  ...PROFILE_NAMES.map((profile) => `reference:${profile}`),
  "redis:VERSION (such as redis:7.2)",
  "valkey:VERSION",
  "docker:IMAGE",
  "cmd:COMMAND",
  "bin:PATH",
  "redis://HOST",
  "rediss://HOST",
  "module:NAME",
  "recording:DIR",
  "published:RELEASE (such as published:redis:7.2)",
];

export function parseSpec(given: string): Spec {
  if (/^rediss?:\/\//i.test(given)) return { text: concealed(given), kind: "url", address: parseUrl(given) };
  const text = given;
  const [, kind = "", place] = /^([^:]*)(?::(.+))?$/s.exec(given) ?? [];
  const profile = PROFILE_NAMES.find((name) => name === place);
  if (kind === "reference" && profile === place) return { text, kind, profile };
  if ((kind === "redis" || kind === "valkey") && place && /^\d{1,2}(\.\d+){0,2}$/.test(place)) {
    return { text, kind: "release", release: { product: kind, version: place } };
  }
  if (kind === "cmd" && place)
    return {
      text: concealed(given),
      kind,
      place: withPassword(place, process.env.REDISCLI_AUTH || newPassword()),
    };
  if ((kind === "docker" || kind === "bin" || kind === "module" || kind === "recording") && place) {
    return { text, kind, place };
  }
  if (kind === "published" && place && /^(redis|valkey):[\d.]+$/.test(place))
    return { text, kind: "recording", place: `${PUBLISHED_FOLDER}#${place}` };
  // Other clients' connection strings have their password in any place.
  const shown = /^[\w.-]*(:([\d.]*|latest))?$/.test(given) ? ` ${given}` : "";
  throw new UsageError(`unknown target${shown}. Choose from: ${CHOICES.join(", ")}`);
}
