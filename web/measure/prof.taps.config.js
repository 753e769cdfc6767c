import tests, { DESKTOP, device, PORTRAIT } from "../playwright.config.js";

// Chromium's own software GPU composites as a real one does, off the page's thread, which is what is measured.
const GPU = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const SLOW = { name: "slow", width: 360, height: 640, ratio: 3, locale: "zh-CN" };

export default {
  ...tests,
  metadata: { measuring: true },
  testDir: ".",
  workers: 1,
  fullyParallel: false,
  outputDir: "../../dist/web-failures",
  projects: [
    { ...device(DESKTOP, GPU), testMatch: "speed.spec.js" },
    { ...device(PORTRAIT, GPU), testMatch: "speed.spec.js" },
    { ...device(SLOW, GPU), testMatch: "prof.taps.spec.js" },
  ],
};
