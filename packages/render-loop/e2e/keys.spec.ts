import { expect, test } from "../../../scripts/testing/browser.js";
import { addInput, listening, openPage } from "./page.js";

const SHIFT = 8;

/** Presses a key of another layout than the browser's own. */
async function typist(page) {
  const session = await page.context().newCDPSession(page);
  return async (code, key, modifiers = 0) => {
    for (const type of ["keyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  };
}

test("Space goes to the game after a click on a button, and to the button after Tab", async ({ page }) => {
  await openPage(page, '<button onclick="this.textContent++">0</button><input type="checkbox">');
  const [button, box] = [page.getByRole("button"), page.getByRole("checkbox")];
  // As a Start button does, this click comes before the input.
  await button.click();
  const sample = await addInput(page);
  const afterSpace = async () => {
    await page.keyboard.press("Space");
    return [await sample(), await button.textContent(), await box.isChecked()];
  };
  await page.keyboard.press("ArrowUp");
  expect(await afterSpace()).toEqual(["fire!", "1", false]);
  await box.click();
  expect(await afterSpace()).toEqual(["fire!", "1", true]);
  await page.keyboard.press("Shift+Tab");
  expect(await afterSpace()).toEqual(["", "2", true]);
  await button.click();
  expect(await afterSpace()).toEqual(["fire!", "3", true]);
});

for (const knows of ["input", "loop"]) {
  test(`keys are the page's while the game is scrolled away, where the ${knows} has the view`, async ({ page }) => {
    await openPage(page, '<canvas></canvas><div style="height: 9000px"></div>');
    await page.evaluate((knows) => {
      const view = core.canvas({ canvas: document.querySelector("canvas"), draw() {} });
      window.presses = 0;
      const given = { actions: { fire: ["Space"] }, onPress: () => presses++ };
      if (knows === "input") core.createInput({ ...given, view });
      else core.createLoop({ game: { init() {}, step() {} }, view, input: core.createInput(given) });
    }, knows);
    await page.keyboard.press("Space");
    expect(await page.evaluate(() => [presses, scrollY])).toEqual([1, 0]);
    await page.evaluate(() => scrollTo(0, 1000));
    await page.keyboard.press("Space");
    await page.waitForFunction(() => scrollY > 1000);
    expect(await page.evaluate(() => presses)).toBe(1);
  });
}

test("of two games on a page, the one whose target has the focus gets the keys and its own buttons", async ({
  page,
}) => {
  const game = (id) => `<div id="${id}" style="height: 99px"><b data-action="map">${id}</b></div>`;
  const one = await listening(page, game("one") + game("two"), { target: "#one" });
  const two = await addInput(page, { target: "#two" });
  const afterSpace = async () => {
    await page.keyboard.press("Space");
    return [await one(), await two()];
  };
  expect(await afterSpace()).toEqual(["", ""]);
  await page.keyboard.press("Tab");
  expect(await afterSpace()).toEqual(["fire!", ""]);
  await page.getByText("two").click();
  expect(await afterSpace()).toEqual(["", "fire! map!"]);
  await expect(addInput(page, { target: "#none" })).rejects.toThrow("target must be an element; got null");
});

test("two inputs on one loop are two seats, and both hear a key that they share", async ({ page }) => {
  await openPage(page);
  await page.evaluate(() => {
    const input = ["a", "l"].map((key, seat) => core.createInput({ seat, actions: { go: [key], ready: ["Space"] } }));
    const step = (state, commands) => void state.push(...commands.map(({ seat, action }) => `${seat} ${action}`));
    window.loop = core.createLoop({ game: { init: () => [], step }, input });
  });
  await page.keyboard.press("l");
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => loop.step() ?? loop.state)).toEqual(["0 ready", "1 go", "1 ready"]);
});

test("a key that the page has taken is not the game's", async ({ page }) => {
  const sample = await listening(page);
  await page.evaluate(() => document.addEventListener("keydown", (event) => event.preventDefault()));
  await page.keyboard.press("Space");
  expect(await sample()).toBe("");
});

test("punctuation and digits work under Shift and on any layout, unless what is typed is bound", async ({ page }) => {
  const actions = { comma: [","], slash: ["/"], help: ["?"], one: ["1"], acute: ["é"], map: ["m"], ring: ["§"] };
  const sample = await listening(page, "", { actions });
  const type = await typist(page);
  for (const [keys, action] of [
    ["Shift+Comma", "comma!"],
    ["Shift+Slash", "help!"],
    ["Shift+Digit1", "one!"],
    ["Shift+KeyM", "map!"],
    ["Shift+Period", ""],
  ]) {
    await page.keyboard.press(keys);
    expect(await sample(), keys).toBe(action);
  }
  for (const [layout, key, action] of [
    ["AZERTY", ["Digit1", "&"], "one!"],
    ["AZERTY", ["Digit2", "2", SHIFT], "acute!"],
    ["AZERTY", ["KeyM", ","], "comma!"],
    ["AZERTY", ["Comma", ".", SHIFT], ""],
    ["Russian", ["KeyM", "ь"], "map!"],
    ["Swedish", ["Backquote", "§"], "ring!"],
    ["Swedish", ["Backquote", "½", SHIFT], "ring!"],
  ]) {
    await type(...key);
    expect(await sample(), `${layout} ${key}`).toBe(action);
  }
});

test("a Mac's delete key is Delete, until Backspace is bound", async ({ page }) => {
  const sample = await listening(page, "", { actions: { sell: ["Delete"] } });
  await page.keyboard.press("Backspace");
  expect(await sample()).toBe("sell!");
  await sample.input.evaluate((input) => input.rebind({ sell: ["Delete"], undo: ["Backspace"] }));
  await page.keyboard.press("Backspace");
  expect(await sample()).toBe("undo!");
});
