import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { type Browser as Chromium, chromium, type Page } from "playwright-core";
import type { Sandbox } from "./sandbox.ts";
import { type Step, scenario } from "./scenario.ts";
import { PATIENCE_MS } from "./wait.ts";

const MISSING = "Chromium is not installed: put chromium on the PATH, or name the program in CHROMIUM";
/** These keep Chromium from calling anybody but the pages that it is sent to. */
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 860 };

export interface Device {
  /** A touch screen of 360 pixels, in place of a desktop. */
  phone?: boolean;
  dark?: boolean;
  javaScript?: boolean;
}

/** The Makefile looks in the same places, to say what `make test` left out. */
function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}

/** A headless Chromium. It ends with this process, since it is driven through a pipe. */
export class Browser {
  /** Console errors that a scenario causes on purpose, such as a refused connection. */
  expected: RegExp | undefined;
  /** Every other console error and uncaught exception. Chromium logs each violation of a CSP as one. */
  readonly errors: string[] = [];

  private constructor(private readonly chromium: Chromium) {}

  static async launch(): Promise<Browser> {
    const executablePath = findChromium() ?? assert.fail(MISSING);
    return new Browser(await chromium.launch({ executablePath, args: FLAGS }));
  }

  /** Opens an address as a new visitor. */
  async open(url: string, { phone = false, dark = false, javaScript = true }: Device = {}): Promise<Page> {
    const page = await this.chromium.newPage({
      viewport: phone ? PHONE : DESKTOP,
      hasTouch: phone,
      isMobile: phone,
      colorScheme: dark ? "dark" : "light",
      javaScriptEnabled: javaScript,
    });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(`${page.url()}: ${error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !this.expected?.test(message.text())) {
        this.errors.push(`${message.location().url}: ${message.text()}`);
      }
    });
    await page.goto(url);
    return page;
  }

  close(): Promise<void> {
    return this.chromium.close();
  }
}

/**
 * Declares a scenario that also has a browser, and fails if a page logs an error.
 * Without Chromium it is skipped, or fails if PARLOR_REQUIRE_PROGRAMS is set.
 */
export function browserScenario(
  name: string,
  body: (sandbox: Sandbox, step: Step, browser: Browser) => Promise<void>,
): void {
  if (!findChromium() && !process.env.PARLOR_REQUIRE_PROGRAMS) {
    void test(name, { skip: MISSING });
    return;
  }
  scenario(name, async (sandbox, step) => {
    const browser = await Browser.launch();
    try {
      await body(sandbox, step, browser);
      assert.deepEqual(browser.errors, [], ["a page logged an error:", ...browser.errors].join("\n"));
    } finally {
      await browser.close();
    }
  });
}
