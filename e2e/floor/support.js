// What the oldest supported browsers have, by MDN's data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// internal/bundle lowers syntax to the same browsers.
const FLOOR = { firefox: 102, safari: 15.4, safari_ios: 15.4, chrome: 103 };

const version = (text) => Number.parseFloat(String(text).replace("≤", ""));

/**
 * The browsers of the floor that lack a feature.
 * @param hasPrefix whether the same place also uses the feature with a given prefix
 */
export const lacking = (feature, hasPrefix = () => false) =>
  Object.entries(feature?.__compat ? FLOOR : {})
    .filter(
      ([browser, floor]) =>
        ![feature.__compat.support[browser] ?? []]
          .flat()
          .some(
            (had) =>
              version(had.version_added) <= floor &&
              !(version(had.version_removed) <= floor || had.flags || had.alternative_name) &&
              (!had.prefix || hasPrefix(had.prefix)),
          ),
    )
    .map(([browser, floor]) => `${browser} ${floor}`);
