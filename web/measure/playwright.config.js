import tests from "../playwright.config.js";

export default {
  ...tests,
  testDir: ".",
  outputDir: "../../dist/web-failures",
  projects: tests.projects?.slice(0, 2).map(({ name, use }) => ({ name, use })),
};
