import { expect, test } from "../../../scripts/testing/browser.js";
import { addInput, listening } from "./page.js";

const pad = (pressed = [], x = 0, mapping = "standard") => ({
  mapping,
  axes: [x, 0],
  buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: pressed.includes(at) })),
});
const [A, LEFT] = [0, 14];

function plug(page, pads, event) {
  return page.evaluate(
    async ([connected, type]) => {
      navigator.getGamepads = () => connected;
      if (type) dispatchEvent(new Event(type));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    },
    [pads, event],
  );
}

test("a lone seat has any gamepad's buttons and stick, and unplugging it lets go", async ({ page }) => {
  const sample = await listening(page, "", { seat: 1 });
  await plug(page, [null, pad([A], -0.2)], "gamepadconnected");
  expect(await sample()).toBe("fire!");
  await plug(page, [pad([], -0.9), pad([A])]);
  expect(await sample()).toBe("fire left!");
  await plug(page, [], "gamepaddisconnected");
  expect(await sample()).toBe("");
});

test("two gamepads are two seats, and each keeps its own when the other is unplugged", async ({ page }) => {
  const [second, first] = [await listening(page, "", { seat: 1 }), await addInput(page)];
  const both = async () => [await first(), await second()];
  await plug(page, [null, pad([A]), pad([LEFT])], "gamepadconnected");
  expect(await both()).toEqual(["fire!", "left!"]);
  await plug(page, [null, null, pad([LEFT])], "gamepaddisconnected");
  expect(await both()).toEqual(["", "left"]);
  await plug(page, [pad([A]), null, pad([LEFT])], "gamepadconnected");
  expect(await both()).toEqual(["fire!", "left"]);
  await first.input.evaluate((input) => input.dispose());
  await plug(page, [pad([A]), null, pad([LEFT])]);
  expect(await second()).toBe("fire! left");
});

test("an input can name its gamepad", async ({ page }) => {
  const sample = await listening(page, "", { gamepad: 1 });
  await plug(page, [pad([A]), pad([LEFT])], "gamepadconnected");
  expect(await sample()).toBe("left!");
  await expect(addInput(page, { gamepad: -1 })).rejects.toThrow("gamepad must be a whole number from 0");
});

test("of a gamepad with no standard mapping, only the stick and four buttons count", async ({ page }) => {
  const sample = await listening(page);
  await plug(page, [pad([A, LEFT], 0, "")], "gamepadconnected");
  expect(await sample()).toBe("fire!");
  await plug(page, [pad([], -1, "")]);
  expect(await sample()).toBe("left!");
});
