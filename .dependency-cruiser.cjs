const SURFACES = "cli|agents|lsp|server|github|classroom";
const TESTS = "\\.(test|fixture)\\.ts$";

function forbid(name, comment, from, to) {
  return { name, comment, severity: "error", from, to };
}

module.exports = {
  forbidden: [
    forbid("no-cycles", "Imports point one way.", {}, { circular: true }),
    forbid("resolvable", "Every import leads somewhere.", {}, { couldNotResolve: true }),
    forbid(
      "core-is-pure",
      "The core imports only itself: no adapter, package or Node module.",
      { path: "^src/core/", pathNot: TESTS },
      { pathNot: "^src/core/" },
    ),
    forbid(
      "surfaces-go-through-app",
      "A surface reaches adapters through app, and another surface only by its command.ts.",
      { path: `^src/(${SURFACES})/`, pathNot: TESTS },
      {
        path: "^src/",
        pathNot: `^src/($1/|app/|core/|(package-root|decode)\\.ts$|(${SURFACES}|eval|train)/command\\.ts$)`,
      },
    ),
    forbid(
      "surfaces-do-not-drive-the-loop",
      "From the core, a surface takes only the public types and errors.",
      { path: `^src/(${SURFACES})/`, pathNot: TESTS },
      { path: "^src/core/", pathNot: "^src/core/(types|errors)\\.ts$" },
    ),
    forbid(
      "nothing-imports-a-surface",
      "Imports point inward.",
      { path: "^src/", pathNot: [`^src/(${SURFACES}|eval|train)/`, TESTS] },
      { path: `^src/(${SURFACES}|eval|train)/` },
    ),
    forbid(
      "eval-imports-no-surface",
      "Measurements run without a screen.",
      { path: "^src/(eval|train)/", pathNot: TESTS },
      { path: `^src/(${SURFACES})/` },
    ),
    forbid("no-test-code-in-the-product", "Scripted models stay in tests.", { pathNot: TESTS }, { path: TESTS }),
    forbid(
      "no-dev-packages-in-the-product",
      "An installed askfirst does not have them.",
      { path: "^src/", pathNot: TESTS },
      { dependencyTypes: ["npm-dev", "npm-no-pkg"], dependencyTypesNot: ["type-only"], pathNot: "/@types/" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
