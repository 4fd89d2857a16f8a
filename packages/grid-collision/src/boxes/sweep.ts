/** By its top-left corner. Boxes that only touch do not overlap. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function checkBox(x: number, y: number, width: number, height: number, name = "a box"): void {
  if (!(width >= 0 && height >= 0 && Number.isFinite(x + width) && Number.isFinite(y + height)))
    throw new RangeError(`${name} needs finite numbers and no negative size; got ${x}, ${y}, ${width}, ${height}`);
}

export function checkMove(byX: number, byY: number, name = "a move"): void {
  if (!Number.isFinite(byX) || !Number.isFinite(byY))
    throw new RangeError(`${name} needs finite numbers; got ${byX}, ${byY}`);
}

/** Whether two boxes overlap now. */
export function overlaps(a: Box, b: Box): boolean {
  checkBox(a.x, a.y, a.width, a.height);
  checkBox(b.x, b.y, b.width, b.height);
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * When `box`, moving by (byX, byY), first overlaps `obstacle`: from 0, if it already does, up to 1; or `Infinity` if
 * it never does. Nothing is skipped at any speed. If both move, give the difference of their motions.
 *
 * `normal` is filled with the way out of the side that was hit: 0, -1 for the obstacle's top, which also wins at an
 * exact corner. It is 0, 0 after a miss, or if the boxes overlapped from the start.
 *
 * @example const hit = sweep(bullet, bulletX - enemyX, bulletY - enemyY, enemy) <= 1;
 */
export function sweep(box: Box, byX: number, byY: number, obstacle: Box, normal?: { x: number; y: number }): number {
  checkBox(box.x, box.y, box.width, box.height);
  checkBox(obstacle.x, obstacle.y, obstacle.width, obstacle.height);
  checkMove(byX, byY);
  const nearX = obstacle.x - (box.x + box.width);
  const farX = obstacle.x + obstacle.width - box.x;
  const nearY = obstacle.y - (box.y + box.height);
  const farY = obstacle.y + obstacle.height - box.y;
  let enter = 0;
  let leave = 1;
  if (normal) {
    normal.x = 0;
    normal.y = 0;
  }

  if (byX !== 0) {
    enter = Math.max(enter, Math.min(nearX / byX, farX / byX));
    leave = Math.min(leave, Math.max(nearX / byX, farX / byX));
  } else if (nearX >= 0 || farX <= 0) {
    return Number.POSITIVE_INFINITY;
  }
  if (byY !== 0) {
    enter = Math.max(enter, Math.min(nearY / byY, farY / byY));
    leave = Math.min(leave, Math.max(nearY / byY, farY / byY));
  } else if (nearY >= 0 || farY <= 0) {
    return Number.POSITIVE_INFINITY;
  }
  if (!(enter < leave)) return Number.POSITIVE_INFINITY;
  if (normal && (nearX >= 0 || farX <= 0 || nearY >= 0 || farY <= 0)) {
    if ((nearY >= 0 || farY <= 0) && Math.min(nearY / byY, farY / byY) === enter) normal.y = -Math.sign(byY);
    else normal.x = -Math.sign(byX);
  }
  return enter;
}
