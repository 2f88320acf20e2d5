import { describe, expect, test } from "vitest";
import { confined, dragged, fittedTo, pixelOf, placeAt, revealing } from "../../src/kit/camera";
import { boxAround, type Label, placeLabels } from "../../src/kit/labels";

const MAP = { x: 0, y: 0, width: 1000, height: 500 };

describe("the camera", () => {
  const SCREEN = { width: 400, height: 400 };
  const CAMERA = { x: 500, y: 250, scale: 2 };

  test("zooms out no further than the whole map", () => {
    const whole = { x: 500, y: 250, scale: 0.4 };
    expect(fittedTo(MAP, SCREEN)).toEqual(whole);
    expect(confined({ x: 0, y: 0, scale: 0.1 }, MAP, SCREEN, 4)).toEqual(whole);
  });

  test("stops at the closest zoom, and with the map's corner at the screen's", () => {
    const camera = confined({ x: -900, y: 900, scale: 9 }, MAP, SCREEN, 4);
    expect([camera.scale, pixelOf(camera, { x: 0, y: 500 })]).toEqual([4, { x: -200, y: 200 }]);
  });

  test("keeps a place under the fingers that drag and pinch it", () => {
    const [from, to] = [
      { x: 40, y: -80 },
      { x: -100, y: 20 },
    ];
    expect(placeAt(dragged(CAMERA, from, to, 2), to)).toEqual(placeAt(CAMERA, from));
  });

  test("moves only as far as it must to reveal a place", () => {
    expect(revealing(CAMERA, { x: 520, y: 260 }, SCREEN)).toEqual(CAMERA);
    const far = { x: 900, y: 250 };
    const { x, y } = pixelOf(revealing(CAMERA, far, SCREEN), far);
    expect([Math.round(x), y]).toEqual([133, 0]);
  });
});

describe("a label", () => {
  const label = (id: string, y = 100, mayCover = 0): Label => ({
    id,
    size: { width: 40, height: 10 },
    beside: boxAround({ x: 100, y }, 10),
    mayCover,
  });
  const [BELOW, ABOVE] = [110, 90].map((y) => boxAround({ x: 100, y }, 40, 10));

  test("goes below its place, or above if an earlier one is there", () => {
    expect([...placeLabels([label("a"), label("b")], [], MAP).values()]).toEqual([BELOW, ABOVE]);
  });

  test("keeps off pieces, and on the map", () => {
    expect(placeLabels([label("a")], [boxAround({ x: 100, y: 110 }, 8)], MAP).get("a")).toEqual(
      ABOVE,
    );
    expect(placeLabels([label("a", 495)], [], MAP).get("a")?.y).toBe(480);
  });

  test("is left out where there is no room, unless it may cover things", () => {
    const placed = placeLabels([label("minor"), label("major", 100, 1)], [MAP], MAP);
    expect([...placed.keys()]).toEqual(["major"]);
  });
});
