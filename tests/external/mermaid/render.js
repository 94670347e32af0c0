// Draws the Mermaid source on standard input in headless Chromium, and prints what it shows as JSON.
// Usage: node render.js [PICTURE.png]. Set CHROMIUM if `chromium` is not on the path.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
if (!executablePath) throw new Error("chromium is not installed; run .ci/install-test-tools");

const args = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"];
if (process.getuid?.() === 0) args.push("--no-sandbox");

async function draw(source) {
  mermaid.initialize({ startOnLoad: false });
  await mermaid.parse(source);
  document.body.innerHTML = (await mermaid.render("chart", source)).svg;

  const text = (element) =>
    [...element.querySelectorAll("text, foreignObject")].map((label) => label.textContent).join("");
  const shown = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { text: text(element), area: [left, top, right, bottom] };
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    nodes: all("g.node").map(shown),
    frames: all("g.statediagram-cluster").map(shown),
    labels: all("g.edgeLabel").map(text).filter(Boolean),
  };
}

const browser = await puppeteer.launch({ executablePath, args, pipe: true });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1400, height: 900 });
  const library = new URL("node_modules/mermaid/dist/mermaid.min.js", import.meta.url);
  await page.addScriptTag({ path: fileURLToPath(library) });
  console.log(JSON.stringify(await page.evaluate(draw, readFileSync(0, "utf8"))));
  if (process.argv[2]) await page.screenshot({ path: process.argv[2], fullPage: true });
} finally {
  await browser.close();
}
