/** The floors of the page's code, from the top: each imports only those under it. */
const FLOORS = [
  "[^/]+\\.ts|build/",
  "work/",
  "cell/|yourdata/",
  "exercise/",
  "workbench/|explorable/",
  "output/|python/",
  "chart/",
  "page/",
  "schema/",
];

const among = (floors) => `^src/web/(?:${floors.join("|")})`;

module.exports = {
  forbidden: [
    { name: "cycle", severity: "error", from: {}, to: { circular: true } },
    { name: "folder-cycle", severity: "error", scope: "folder", from: {}, to: { circular: true } },
    ...FLOORS.slice(1).map((floor, at) => ({
      name: "floors",
      severity: "error",
      from: { path: among([floor]) },
      to: { path: among(FLOORS.slice(0, at + 1)) },
    })),
  ],
  options: { includeOnly: "^src/web/", tsPreCompilationDeps: true },
};
