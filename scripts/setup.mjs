// Usage: node scripts/setup.mjs [SCRIPT [ARGUMENT...]]
// Installs and builds whatever is missing, then runs the Node script, if one is named, with those tools on its PATH.
import { spawn } from "node:child_process";
import { ensureBuild, ensurePackages, ensurePytest, ensureSandboxPrograms } from "./setup-steps.mjs";

ensurePackages();
ensureBuild();
ensureSandboxPrograms();
ensurePytest();

const script = process.argv.slice(2);
if (script.length > 0) {
  const child = spawn(process.execPath, script, { stdio: "inherit" });
  // The terminal sends Ctrl-C to the script too, and the script decides how to end.
  process.on("SIGINT", () => {});
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  child.on("exit", (code) => process.exit(code ?? 1));
}
