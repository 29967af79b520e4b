import type { GuardReport } from "../core/types.ts";
import { packageVersion } from "../package-root.ts";

/** SARIF 2.1.0, as code scanning takes it. */
export function toSarif({ findings, notChecked }: GuardReport): object {
  const rules = [...new Set(findings.map(({ kind, rule }) => `${kind}/${rule}`))];
  // Braces mark a placeholder in SARIF's messages, and brackets a link.
  const messageOf = (text: string): object => ({ text: text.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") });
  const results = findings.map(({ kind, rule, path, line, message }) => ({
    ruleId: `${kind}/${rule}`,
    ruleIndex: rules.indexOf(`${kind}/${rule}`),
    level: kind === "dependency" || kind === "secret" ? "error" : "warning",
    message: messageOf(message),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
          region: { startLine: line },
        },
      },
    ],
  }));
  const described = rules.map((id) => ({
    id,
    shortDescription: { text: id.replace("/", ": ").replace(/[-_]/g, " ") },
  }));
  const toolExecutionNotifications = notChecked.map((note) => ({ level: "warning", message: messageOf(note) }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "askfirst", version: packageVersion(), rules: described } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        results,
      },
    ],
  };
}
