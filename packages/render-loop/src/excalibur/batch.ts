import type { ExcaliburGraphicsContextWebGL, RendererPlugin, Shader } from "excalibur";
import { COLOR, type Marks, SOURCE_X, STRIDE, STYLE, TURNS, WIDTH, X } from "../backend/marks.js";
import { fragmentSource, UNITS, VERTEX_SOURCE } from "./batch-shader.js";
import { toDrawCalls } from "./draw-calls.js";
import type { TextCache } from "./text-cache.js";
import { TextureUnits } from "./texture-units.js";

const TYPE = "gridcade.marks";
const BYTES_A_WORD = 4;
const ATTRIBUTES_OF_A_MARK = 6;
const UNIFORMS = ["middle", "camera", "sheets", "padding", "snap", "textures"] as const;

/** Gives the engine a frame's marks as one thing to draw, at the context's z. It uses them up. */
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
  private units!: TextureUnits;
  private layout!: WebGLVertexArrayObject;
  private corners!: WebGLBuffer;
  private instances!: WebGLBuffer;

  initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void {
    this.gl = gl;
    this.context = context;
    this.units = new TextureUnits(gl, context.textureLoader);
    this.shader = context.createShader({
      name: TYPE,
      vertexSource: VERTEX_SOURCE,
      fragmentSource: fragmentSource(context.pixelArtSampler),
    });
    this.shader.use();
    const places = UNIFORMS.map((name) => [name, gl.getUniformLocation(this.shader.program, name)]);
    this.uniforms = Object.fromEntries(places);
    gl.uniform1iv(this.uniforms.textures, [...Array(UNITS).keys()]);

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
    const { gl, context, uniforms, units } = this;
    const calls = toDrawCalls(marks, texts);
    this.shader.use();
    gl.uniform2f(uniforms.middle, context.width / 2, context.height / 2);
    gl.uniform2f(uniforms.camera, Math.cos(marks.cameraRotation), Math.sin(marks.cameraRotation));
    gl.uniform1f(uniforms.padding, context.uvPadding);
    gl.uniform1i(uniforms.snap, +context.snapToPixel);
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    // New storage, so that nothing waits for the GPU to finish with the last.
    gl.bufferData(gl.ARRAY_BUFFER, marks.words, gl.STREAM_DRAW, 0, marks.end);
    for (const { start, end, bitmaps } of calls) {
      units.bind(bitmaps);
      gl.uniform2fv(uniforms.sheets, units.sizes);
      this.pointAt(start);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, (end - start) / STRIDE);
    }
    gl.bindVertexArray(null);
  }

  flush(): void {}

  dispose(): void {
    this.shader.dispose();
    this.units.dispose();
    this.gl.deleteVertexArray(this.layout);
    this.gl.deleteBuffer(this.corners);
    this.gl.deleteBuffer(this.instances);
  }

  /** WebGL 2 cannot begin a draw at any instance but the first. */
  private pointAt(start: number): void {
    const { gl } = this;
    const stride = STRIDE * BYTES_A_WORD;
    gl.vertexAttribPointer(1, 4, gl.FLOAT, false, stride, (start + X) * BYTES_A_WORD);
    gl.vertexAttribPointer(2, 2, gl.FLOAT, false, stride, (start + WIDTH) * BYTES_A_WORD);
    gl.vertexAttribPointer(3, 4, gl.FLOAT, false, stride, (start + SOURCE_X) * BYTES_A_WORD);
    gl.vertexAttribPointer(4, 1, gl.FLOAT, false, stride, (start + TURNS) * BYTES_A_WORD);
    gl.vertexAttribPointer(5, 4, gl.UNSIGNED_BYTE, true, stride, (start + COLOR) * BYTES_A_WORD);
    gl.vertexAttribIPointer(6, 1, gl.INT, stride, (start + STYLE) * BYTES_A_WORD);
  }
}
