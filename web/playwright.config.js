import { defineConfig } from "@playwright/test";

/**
 * @param {string} name
 * @param {[number, number, number]} screen Width, height and pixel ratio.
 * @param {string} locale
 */
function device(name, [width, height, ratio], locale) {
  const phone = name !== "desktop";
  const args = [
    // Emulation alone leaves the ratio out of the size that a canvas is told it has.
    `--force-device-scale-factor=${ratio}`,
    // WebGL on a machine without a GPU.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
  ];
  const launchOptions = { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args };
  const screen = { viewport: { width, height }, deviceScaleFactor: ratio, isMobile: phone, hasTouch: phone };
  return { name, use: { ...screen, locale, launchOptions } };
}

export default defineConfig({
  testDir: "tests",
  outputDir: "../dist/web-failures",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: { screenshot: "only-on-failure" },
  projects: [
    { ...device("desktop", [1280, 800, 1], "en-GB"), grepInvert: /@phone/ },
    { ...device("portrait", [392, 760, 2.625], "zh-CN"), grep: /@everywhere|@phone/ },
    { ...device("landscape", [760, 360, 2], "zh-CN"), grep: /@everywhere/ },
  ],
});
