import tests from "../playwright.config.js";

export default {
  ...tests,
  metadata: { measuring: true },
  testDir: ".",
  outputDir: "../../dist/web-failures",
  projects: tests.projects?.slice(0, 2).map(({ name, use }) => ({ name, use })),
};
