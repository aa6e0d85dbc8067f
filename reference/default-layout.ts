import type { Profile } from "./profiles/profile.ts";
import { Config } from "./server/config.ts";
import type { Layout } from "./values/layout.ts";

/** A release with the settings that it starts with. */
export const defaultLayout = (profile: Profile): Layout => ({
  profile,
  settings: new Config(profile).values,
});
