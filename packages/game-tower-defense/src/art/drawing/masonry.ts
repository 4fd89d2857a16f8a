import { around, box, type Drawing, flat, type Material, oval, times } from "@gridcade/svg-paint";
import { line, outlined, solid } from "./paint.js";
import { drum, foreshortening } from "./shapes.js";

/** A round wall of coursed blocks on x = 0, with a flat top. */
export function roundWall(
  top: number,
  bottom: number,
  topRadius: number,
  bottomRadius: number,
  material: Material,
): Drawing {
  const courses = Math.max(1, Math.round((bottom - top) / 13));
  const height = (bottom - top) / courses;
  const joints = times(courses, (course) => {
    const y = top + course * height;
    const radius = topRadius + ((bottomRadius - topRadius) * course) / courses;
    const uprights = (course % 2 ? [0.13, 0.25, 0.37] : [0.09, 0.195, 0.305, 0.41]).map((turns) => {
      const [x, dy] = around(turns, radius, radius * foreshortening);
      return `M${x} ${y + dy}v${height}`;
    });
    return `M${-radius} ${y}A${radius} ${radius * foreshortening} 0 0 0 ${radius} ${y}${uprights.join("")}`;
  });
  return [
    solid(drum(top, bottom, topRadius, bottomRadius), material, 5, [
      flat(`M${topRadius * 0.55} ${top}H90V${bottom + 40}H${bottomRadius * 0.55}Z`, material.shade, 0.7),
      line(joints.join(""), material.shade, 2),
    ]),
    outlined(oval(0, top, topRadius, topRadius * foreshortening), material.light),
  ];
}

/** Merlons around the top of a round wall, with `inside` standing between the far ones and the near ones. */
export function battlements(y: number, radius: number, material: Material, inside: Drawing): Drawing {
  const merlon = (turns: number): Drawing => {
    const [x, dy] = around(turns, radius - 6, (radius - 3) * foreshortening);
    return solid(box(x - 6.5, y + dy - 10, 13, 13, 2.5), material, 3);
  };
  return [
    flat(oval(0, y, radius - 9, (radius - 9) * foreshortening), material.shade),
    [0.69, 0.81, 0.56, 0.94].map(merlon),
    inside,
    [0.05, 0.45, 0.18, 0.32].map(merlon),
  ];
}

/** A band, such as gilding, around the near side of a round wall. */
export function hoop(y: number, radius: number, height: number, material: Material): Drawing {
  const arc = `A${radius} ${radius * foreshortening} 0 0`;
  return solid(`M${-radius} ${y}${arc} 0 ${radius} ${y}v${height}${arc} 1 ${-radius} ${y + height}Z`, material, 2);
}
