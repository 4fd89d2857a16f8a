import type { ExcaliburGraphicsContextWebGL, RendererPlugin, Shader } from "excalibur";
import { COLOR, type Marks, STRIDE, STYLE, TURNS, X } from "../backend/marks.js";
import { fragmentSource, UNITS, VERTEX_SOURCE } from "./batch-shader.js";
import { bindBitmaps } from "./bind-bitmaps.js";
import { drawCallsOf } from "./draw-calls.js";
import { PaintTable } from "./paint-table.js";
import type { TextCache } from "./text-cache.js";

const TYPE = "gridcade.marks";
const BYTES_A_WORD = 4;
const ATTRIBUTES_OF_A_MARK = 4;
const UNIFORMS = ["middle", "camera", "paints", "snap", "textures"] as const;

/** Gives the engine a frame's marks as one thing to draw, at the context's z. */
export function drawMarks(context: ExcaliburGraphicsContextWebGL, marks: Marks, texts: TextCache): void {
  if (marks.end === 0) return;
  // The views of an engine share it. The engine forgets it when a lost context comes back.
  if (!context.get(TYPE)) context.register(new Batch());
  context.draw<Batch>(TYPE, marks, texts);
}

/** Draws each mark as an instance of one quad. */
class Batch implements RendererPlugin {
  readonly type = TYPE;
  /** Over the actors of the same z. */
  priority = 1;
  /** The engine has flushed all that lies below by the time that it calls `draw`, so nothing needs to wait. */
  readonly hasPendingDraws = false;

  private gl!: WebGL2RenderingContext;
  private context!: ExcaliburGraphicsContextWebGL;
  private shader!: Shader;
  private uniforms!: Record<(typeof UNIFORMS)[number], WebGLUniformLocation | null>;
  private table!: PaintTable;
  private layout!: WebGLVertexArrayObject;
  private corners!: WebGLBuffer;
  private instances!: WebGLBuffer;

  initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void {
    this.gl = gl;
    this.context = context;
    this.table = new PaintTable(gl);
    this.shader = context.createShader({
      name: TYPE,
      vertexSource: VERTEX_SOURCE,
      fragmentSource: fragmentSource(context.pixelArtSampler),
    });
    this.shader.use();
    const places = UNIFORMS.map((name) => [name, gl.getUniformLocation(this.shader.program, name)]);
    this.uniforms = Object.fromEntries(places);
    gl.uniform1i(this.uniforms.paints, UNITS);

    this.layout = gl.createVertexArray();
    this.corners = gl.createBuffer();
    this.instances = gl.createBuffer();
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.corners);
    gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, 0, 1, 1, 0, 1, 1), gl.STATIC_DRAW);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    for (let attribute = 0; attribute <= ATTRIBUTES_OF_A_MARK; attribute++) {
      gl.enableVertexAttribArray(attribute);
      if (attribute > 0) gl.vertexAttribDivisor(attribute, 1);
    }
    gl.bindVertexArray(null);
  }

  draw(marks: Marks, texts: TextCache): void {
    const { gl, context, uniforms } = this;
    const calls = drawCallsOf(marks, this.table.upload(marks.paints, texts, context.uvPadding));
    this.shader.use();
    gl.uniform2f(uniforms.middle, context.width / 2, context.height / 2);
    gl.uniform2f(uniforms.camera, Math.cos(marks.cameraRotation), Math.sin(marks.cameraRotation));
    gl.uniform1i(uniforms.snap, +context.snapToPixel);
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    // New storage, so that nothing waits for the GPU to finish with the last.
    gl.bufferData(gl.ARRAY_BUFFER, marks.words, gl.STREAM_DRAW, 0, marks.end);
    for (const { start, end, bitmaps } of calls) {
      gl.uniform1iv(uniforms.textures, bindBitmaps(gl, context.textureLoader, bitmaps));
      this.pointAt(start);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, (end - start) / STRIDE);
    }
    gl.bindVertexArray(null);
  }

  flush(): void {}

  dispose(): void {
    this.shader.dispose();
    this.table.dispose();
    this.gl.deleteVertexArray(this.layout);
    this.gl.deleteBuffer(this.corners);
    this.gl.deleteBuffer(this.instances);
  }

  /** WebGL 2 cannot begin a draw at any instance but the first. */
  private pointAt(start: number): void {
    const { gl } = this;
    const stride = STRIDE * BYTES_A_WORD;
    gl.vertexAttribPointer(1, 4, gl.FLOAT, false, stride, (start + X) * BYTES_A_WORD);
    gl.vertexAttribPointer(2, 1, gl.FLOAT, false, stride, (start + TURNS) * BYTES_A_WORD);
    gl.vertexAttribPointer(3, 4, gl.UNSIGNED_BYTE, true, stride, (start + COLOR) * BYTES_A_WORD);
    gl.vertexAttribIPointer(4, 1, gl.INT, stride, (start + STYLE) * BYTES_A_WORD);
  }
}
