// Drives one page in a headless browser: Chromium, or Firefox if the argument is `firefox`. Each line
// of input is a JSON array of a command's name and arguments, and each line of output is its result.
// Set CHROMIUM or FIREFOX if `chromium` or `firefox-esr` is not on the path.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const puppeteer = createRequire(new URL("../../mermaid/", import.meta.url))("puppeteer-core");

function find(program, chosen) {
  const path = chosen ?? process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find(existsSync);
  if (!path) throw new Error(`${program} is not installed; run .ci/install-test-tools`);
  return path;
}

const launchOptions = {
  chromium() {
    const args = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"];
    if (process.getuid?.() === 0) args.push("--no-sandbox");
    return { executablePath: find("chromium", process.env.CHROMIUM), args, pipe: true };
  },
  firefox: () => ({ browser: "firefox", executablePath: find("firefox-esr", process.env.FIREFOX) }),
};

const browser = await puppeteer.launch({ ...launchOptions[process.argv[2] ?? "chromium"](), timeout: 120_000 });
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
await page.setViewport({ width: 1440, height: 900 });

const faults = [];
page.on("pageerror", (error) => faults.push(String(error.stack ?? error)));
page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
page.on("request", (request) => {
  const isOwn = request.isNavigationRequest() || request.url().startsWith("data:");
  if (!isOwn) faults.push(`the page asked for ${request.url()}`);
});

const commands = {
  open: async (path) => void (await page.goto(pathToFileURL(path).href)),
  reload: async () => void (await page.reload()),
  evaluate: (script) => page.evaluate(script),
  waitFor: async (script) => void (await page.waitForFunction(script)),
  click: (selector) => page.click(selector),
  hover: (selector) => page.hover(selector),
  focus: (selector) => page.focus(selector),
  resize: (width, height) => page.setViewport({ width, height }),
  prefer: (value) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]),
  screenshot: async (path) => void (await page.screenshot({ path })),

  async press(chord) {
    const [key, ...held] = chord.split(" ").reverse();
    for (const modifier of held) await page.keyboard.down(modifier);
    await page.keyboard.press(key === "Space" ? " " : key);
    for (const modifier of held) await page.keyboard.up(modifier);
  },

  async drag(selector, from, to) {
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    await page.mouse.move(x + width * from, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * to, y + height / 2, { steps: 4 });
    await page.mouse.up();
  },
};

try {
  for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...values] = JSON.parse(line);
    const value = await commands[name](...values).catch((error) => void faults.push(String(error)));
    console.log(JSON.stringify({ value, faults: faults.splice(0) }));
  }
} finally {
  await browser.close();
}
