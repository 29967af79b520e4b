import type { Rules } from "./rules.ts";

const STANDARD =
  `C archive bufio builtin bytes cmp compress container context crypto database debug embed encoding errors
  expvar flag fmt go hash html image index internal io iter log maps math mime net os path plugin reflect regexp runtime
  slices sort strconv strings structs sync syscall testing text time unicode unique unsafe weak`.split(/\s+/);

export const GO: Rules = {
  standard: STANDARD,
  packageOf: (module) => (module.startsWith(".") || STANDARD.includes(module.replace(/\/.*/s, "")) ? null : module),
  importNamesOf: (dependency) => [dependency],
  localNames: () => [],
  // `/v2` after a module's path is another module.
  covers: (allowed, name) =>
    `${name}/`.startsWith(`${allowed}/`) && !/^\/v([2-9]|\d\d+)$/.test(name.slice(allowed.length)),
};
