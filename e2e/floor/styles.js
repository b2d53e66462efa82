// Finds what a stylesheet needs that a browser of the floor lacks.
import { generate, parse, walk } from "css-tree";
import { data, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** What a browser may drop with no loss to a player. */
const DECORATIVE = /^(cursor|forced-color-adjust|text-wrap|scrollbar-|overscroll-behavior|-webkit-)/;

const FUNCTIONS = { ...types.image, ...types.gradient, ...types.color, ...types["easing-function"], ...types };
const UNITS = [
  [/^cq/, types.length.container_query_length_units],
  [/^sv/, types.length.viewport_percentage_units_small],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^dv/, types.length.viewport_percentage_units_dynamic],
];

function featureOfValue(node, property) {
  if (node.type === "Function") return FUNCTIONS[node.name] ?? FUNCTIONS[`${node.name}-function`];
  if (node.type === "Dimension") return UNITS.find(([unit]) => unit.test(node.unit))?.[1] ?? types.length[node.unit];
  // MDN dates these by flex boxes, which had them long after grids.
  if (node.type === "Identifier" && /^(start|end)$/.test(node.name)) return undefined;
  if (node.type === "Identifier" && node.name === "from") return types.color.rgb.relative_syntax;
  if (node.type === "Identifier") return properties[property]?.[node.name] ?? types.global_keywords[node.name];
  if (node.type === "Operator" && node.value === "/" && property === "content") return properties.content.alt_text;
}

function featureOfRule({ type, name }) {
  // A prefixed one is for its own browser, in a rule of its own.
  if (type.startsWith("Pseudo") && !name.startsWith("-")) return selectors[name];
  // Without @property a custom property still has its value.
  if (type === "Atrule" && name !== "property") return atRules[name];
  // A browser that does not know of forced colours never forces them.
  if (type === "Feature" && name !== "forced-colors") return atRules.media[name.replace(/^(min|max)-/, "")];
  if (type === "FeatureRange") return atRules.media.range_syntax;
  if (type === "NestingSelector") return selectors.nesting;
}

/** Lists each fault once. A feature is allowed under @supports, or after a declaration to fall back on. */
export function styleFaults(css) {
  const faults = new Set();
  const check = (what, browsers) => browsers.length && faults.add(`${what} needs more than ${browsers.join(", ")}`);
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports" && !/^not\b/.test(generate(node.prelude))) return walk.skip;
    if (node.type === "AtrulePrelude" && this.atrule.name === "supports") return walk.skip;
    if (node.type !== "Declaration") return void check(node.name ?? node.type, lacking(featureOfRule(node)));
    if (DECORATIVE.test(node.property)) return walk.skip;
    const siblings = this.block.children.toArray();
    const hasPrefix = (prefix) => siblings.some(({ property }) => property === prefix + node.property);
    if (!node.property.startsWith("-")) check(node.property, lacking(properties[node.property], hasPrefix));
    // A value with var() in it is found wanting too late for the earlier one to stand in.
    const failsEarly = !node.property.startsWith("--") && !generate(node.value).includes("var(");
    if (failsEarly && siblings.find(({ property }) => property === node.property) !== node) return walk.skip;
    walk(node.value, (part) => {
      const prefixed = (prefix) => hasPrefix(prefix) || !lacking(properties[node.property]).length;
      check(
        `${part.name ?? part.unit ?? part.value} in ${node.property}`,
        lacking(featureOfValue(part, node.property), prefixed),
      );
    });
    return walk.skip;
  });
  return [...faults];
}
