import { type EditorView, viewOf } from "../model.js";

export const VIEW_BYTES = 12;

/** What is missing takes its default, and so does a zoom that is of no use. */
export function readView(bytes: Uint8Array = new Uint8Array()): EditorView {
  const whole = new Uint8Array(VIEW_BYTES);
  whole.set(bytes.subarray(0, bytes.length - (bytes.length % 4)));
  const data = viewOf(whole);
  const zoom = data.getFloat32(8, true);
  return {
    column: data.getInt32(0, true),
    row: data.getInt32(4, true),
    zoom: zoom > 0 && Number.isFinite(zoom) ? zoom : 1,
  };
}

export function writeView({ column, row, zoom }: EditorView): Uint8Array {
  const bytes = new Uint8Array(VIEW_BYTES);
  const data = viewOf(bytes);
  data.setInt32(0, column, true);
  data.setInt32(4, row, true);
  data.setFloat32(8, zoom, true);
  return bytes;
}

/** The original editor needs the view to lie inside the map. */
export function viewWithin({ column, row, zoom }: EditorView, width: number, height: number): EditorView {
  return { column: Math.max(0, Math.min(width - 1, column)), row: Math.max(0, Math.min(height - 1, row)), zoom };
}
