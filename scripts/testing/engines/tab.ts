import { expect } from "@playwright/test";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";
import { bundleForPage, rgbaOf } from "../browser.js";

export interface Picture {
  /** RGBA. */
  readonly data: Uint8Array;
  readonly width: number;
}

/** Runs in the page: the first such element that shows, in the topmost dialog if one is open. */
function shown(selector: string, pattern: string): Element | undefined {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1);
  const names = (element: Element): string[] => [element.ariaLabel ?? "", element.textContent?.trim() ?? ""];
  return [...document.querySelectorAll(selector)].find(
    (element) =>
      (!scope || !element.matches("button") || scope.contains(element)) &&
      element.checkVisibility() &&
      names(element).some((name) => new RegExp(pattern).test(name)),
  );
}

/** Runs in the page: the element's middle, if a click there would land on it. */
function reachableMiddle(element: Element): { x: number; y: number } | undefined {
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : undefined;
}

/** A page as a user has it. Looking is repeated until it succeeds; a key or a click is given once. */
export class Tab {
  constructor(readonly driver: WebDriver) {}

  /** Runs a function in the page, and waits for its result. Both ways, values go as JSON. */
  async evaluate<Args extends unknown[], Result>(
    work: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    const script = `return (async () => JSON.stringify([await (${work})(...JSON.parse(arguments[0]))]))()`;
    return JSON.parse(await this.driver.executeScript<string>(script, JSON.stringify(args)))[0];
  }

  /** Bundles a module into the page. What it returns calls one of the module's exports there, as `evaluate` does. */
  async load(entry: string): Promise<(name: string, ...args: unknown[]) => Promise<unknown>> {
    const code = await bundleForPage(entry, "bundled");
    // As a script of the page, so that it runs as the page's own would and its errors are reported.
    await this.evaluate(
      (text) => void document.head.append(Object.assign(document.createElement("script"), { text })),
      code,
    );
    return (name, ...args) => this.evaluate((key, given) => Reflect.get(window, "bundled")[key](...given), name, args);
  }

  /** Waits for an element to show, whose text or label matches. */
  async find(selector: string, name = /(?:)/): Promise<WebElement> {
    const look = (): Promise<WebElement> => this.driver.executeScript(shown, selector, name.source);
    return this.driver.wait(look, 60_000, `no ${selector} ${name} showed`, 50);
  }

  /** Waits for it to stand still, as a dialog that slides in does not. */
  async click(selector: string, name?: RegExp): Promise<void> {
    await this.find(selector, name);
    await this.evaluate(async () => {
      const ending = document
        .getAnimations()
        .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) <= 1000);
      await Promise.allSettled([document.fonts.ready, ...ending.map(({ finished }) => finished)]);
    });
    const element = await this.find(selector, name);
    // By the pointer: WebKit's driver at times refuses its own click on an element that is in plain sight.
    const aim = (): Promise<{ x: number; y: number }> => this.driver.executeScript(reachableMiddle, element);
    const point = await this.driver.wait(aim, 60_000, `${selector} stayed covered`, 50);
    await this.driver
      .actions()
      .move({ ...point, duration: 0 })
      .click()
      .perform();
  }

  /** Each in turn. */
  async press(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async pressWith(modifier: string, key: string): Promise<void> {
    await this.driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  /** Gives a file to the page's file picker. */
  async pick(path: string): Promise<void> {
    const input = async (): Promise<WebElement | undefined> =>
      (await this.driver.findElements(By.css("input[type=file]")))[0];
    await ((await this.driver.wait(input, 60_000, "no file picker came", 50)) as WebElement).sendKeys(path);
  }

  /** The text of the first such element, or one of its attributes. Null if there is none. */
  read(selector: string, attribute?: string): Promise<string | null> {
    return this.evaluate(
      (css, name) =>
        (name ? document.querySelector(css)?.getAttribute(name) : document.querySelector(css)?.textContent) ?? null,
      selector,
      attribute,
    );
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.driver.takeScreenshot(), "base64");
  }

  /** What is on the screen when all but these elements is made transparent. Hiding the rest would take its focus. */
  async pixels(selector: string): Promise<Picture> {
    const around = `:has(:is(${selector}))`;
    const textContent = `body :not(${selector}, ${around}) { opacity: 0 !important; transition: none !important }
      ${around} { background: none !important }`;
    const style = { id: "alone", textContent };
    await this.evaluate((given) => document.head.append(Object.assign(document.createElement("style"), given)), style);
    const screenshot = await this.screenshot();
    await this.evaluate((id) => document.getElementById(id)?.remove(), style.id);
    return rgbaOf(screenshot);
  }

  /** Waits until the page has drawn what it was last told. */
  async nextFrame(): Promise<void> {
    await this.evaluate(() => new Promise((resolve) => window.requestAnimationFrame(resolve)));
  }

  /** Gives the page this size, whatever the window has around it. */
  async resize(width: number, height: number): Promise<void> {
    const window = this.driver.manage().window();
    const [outer, inner] = [
      await window.getRect(),
      await this.evaluate(() => ({ width: innerWidth, height: innerHeight })),
    ];
    await window.setRect({ width: width + outer.width - inner.width, height: height + outer.height - inner.height });
    await expect.poll(() => this.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
  }
}
