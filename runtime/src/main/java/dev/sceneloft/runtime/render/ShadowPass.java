package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Surface;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws the sun's shadow map, when the scene or the part of it that has shadows has changed. */
final class ShadowPass {
  private static final int SIZE = 2048;

  private final Programs programs;
  private final Uniforms uniforms;
  private final RenderTarget target = RenderTarget.depth();
  private final Matrix4d toShadow = new Matrix4d();
  private @Nullable DrawList drawn;
  private double texel;

  ShadowPass(Programs programs, Uniforms uniforms) {
    this.programs = programs;
    this.uniforms = uniforms;
  }

  void draw(RenderRequest request, Instances instances) {
    Lighting lighting = request.scene().lighting();
    Bounds bounds = request.scene().bounds();
    // A larger scene has shadows only around the camera.
    double widest = Math.max(1, lighting.shadowRange() / 2);
    double radius = Math.clamp(Math.ceil(bounds.radius()), 1, widest);
    texel = lighting.shadows() ? 2 * radius / SIZE : 0;
    Vector3d centre =
        bounds.radius() <= widest
            ? bounds.centre()
            : request.view().forward().mul(0.7 * radius).add(request.view().eye().toVector());
    Matrix4d wanted = sunView(towardsSun(lighting), centre, radius);
    if (!lighting.shadows()) {
      // The shader's sampler still needs a depth texture behind it.
      target.bind(1, 1);
    } else if (!request.scene().equals(drawn) || !wanted.equals(toShadow)) {
      toShadow.set(wanted);
      target.bind(SIZE, SIZE);
      glClear(GL_DEPTH_BUFFER_BIT);
      glEnable(GL_POLYGON_OFFSET_FILL);
      glPolygonOffset(1.5f, 2);
      instances.within(toShadow, request.view().eye()).stream()
          .filter(run -> !run.batch().blends())
          .forEach(run -> cast(run, instances, request.view().eye()));
      glDisable(GL_POLYGON_OFFSET_FILL);
    }
    drawn = request.scene();
    TextureUnit.SHADOWS.bind(target.texture);
  }

  void describe(Program program, Lighting lighting) {
    program
        .set("towardsSun", Vec3.of(towardsSun(lighting)))
        .set("toShadow", toShadow)
        .set("shadowTexel", texel);
  }

  private void cast(Instances.Run run, Instances instances, Vec3 eye) {
    Surface surface = run.batch().surface();
    boolean cutout = surface != null && surface.material().alphaMode() == Material.AlphaMode.CUTOUT;
    Program program =
        programs
            .use("instance", "solid", (cutout ? Uniforms.defines(surface) : run.defines()).toList())
            .lookThrough(toShadow);
    if (surface != null && cutout) {
      uniforms.setSurface(program, surface);
    }
    instances.draw(run, eye, false);
  }

  private static Vector3d towardsSun(Lighting lighting) {
    Vector3d towards = lighting.sunDirection().toVector().negate().normalize();
    return towards.isFinite() ? towards : new Vector3d(0, 1, 0);
  }

  /** It moves in whole texels, so that the edges of shadows do not crawl. */
  private static Matrix4d sunView(Vector3d towardsSun, Vector3d centre, double radius) {
    Matrix4d turn =
        new Matrix4d()
            .lookAlong(
                towardsSun.negate(new Vector3d()),
                Math.abs(towardsSun.y) > 0.99 ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0));
    double texel = 2 * radius / SIZE;
    Vector3d shift = turn.transformPosition(centre).div(-texel).round().mul(texel);
    return new Matrix4d()
        .orthoSymmetric(2 * radius, 2 * radius, -4 * radius, 2 * radius)
        .translate(shift)
        .mul(turn);
  }
}
