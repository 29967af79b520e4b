// Applies or recovers in a process of its own. `fault` strikes before the file operation numbered `step`.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { applyChanges, recoverApply } from "./apply.ts";

const { repo, changes, fault, step, staysIn } = JSON.parse(fs.readFileSync(0, "utf8"));
let steps = 0;

function beforeOperation(name, [from, to]) {
  if (staysIn && /^(link|renameSync)$/.test(name) && from.startsWith(staysIn) !== to.startsWith(staysIn)) {
    throw Object.assign(new Error("EXDEV: cross-device link"), { code: "EXDEV" });
  }
  if (steps++ !== step) return;
  if (fault === "SIGKILL") process.kill(process.pid, "SIGKILL");
  throw Object.assign(new Error(`${fault}: injected`), { code: fault });
}

for (const name of ["renameSync", "mkdirSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    beforeOperation(name, args);
    return real(...args);
  };
}
for (const name of ["open", "link", "mkdir"]) {
  const real = fs.promises[name];
  fs.promises[name] = async (...args) => {
    beforeOperation(name, args);
    return real(...args);
  };
}
syncBuiltinESMExports();

const error = await (changes ? applyChanges(repo, "t1", changes) : recoverApply(repo)).catch((caught) => caught);
console.log(JSON.stringify({ steps, code: error?.code, remedy: error?.remedy }));
