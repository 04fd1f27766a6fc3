package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.component.Lighting;
import dev.sceneloft.runtime.component.PointLight;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws the shapes, lit, with the sun's shadows. */
final class SurfacePass {
  /** The nearest so many point lights shine. */
  static final int MOST_LIGHTS = 16;

  private static final int SHADOW_SIZE = 2048;

  /** A scene larger than this has shadows only around the camera. */
  private static final double SHADOW_RADIUS = 40;

  private final Program lit = new Program("instance", "lit");
  private final Program solid = new Program("instance", "solid");
  private final Instances instances = new Instances();
  private final int shadowMap = glGenTextures();
  private final Target shadowTarget = Target.depth(shadowMap);
  private final Matrix4d toShadow = new Matrix4d();
  private @Nullable DrawList uploaded;
  private double shadowTexel;

  /** Uploads a new scene, and draws the shadow map if it has changed. */
  void prepare(Shot shot) {
    boolean isNew = !shot.scene().equals(uploaded);
    if (isNew) {
      uploaded = shot.scene();
      instances.upload(uploaded.drawn());
    }
    Lighting lighting = shot.scene().lighting();
    Bounds bounds = shot.scene().bounds();
    double radius = Math.clamp(Math.ceil(bounds.radius()), 1, SHADOW_RADIUS);
    shadowTexel = lighting.shadows() ? 2 * radius / SHADOW_SIZE : 0;
    Vector3d centre =
        bounds.radius() <= SHADOW_RADIUS
            ? bounds.centre()
            : shot.view().forward().mul(0.7 * radius).add(shot.view().eye().toVector());
    Matrix4d wanted = sunView(towardsSun(lighting), centre, radius);
    if (!lighting.shadows()) {
      // The shader's sampler still needs a depth texture behind it.
      shadowTarget.bind(1, 1);
    } else if (isNew || !wanted.equals(toShadow)) {
      shadowTarget.bind(SHADOW_SIZE, SHADOW_SIZE);
      glClear(GL_DEPTH_BUFFER_BIT);
      glEnable(GL_POLYGON_OFFSET_FILL);
      glPolygonOffset(1.5f, 2);
      solid.use().set("viewProjection", toShadow.set(wanted));
      instances.draw(false);
      glDisable(GL_POLYGON_OFFSET_FILL);
    }
  }

  void draw(Shot shot) {
    Lighting lighting = shot.scene().lighting();
    lit.use()
        .finishing(shot)
        .set("viewProjection", shot.viewProjection())
        .set("eye", shot.view().eye())
        .set("towardsSun", Vec3.of(towardsSun(lighting)))
        .set(
            "sunLight",
            DrawList.linear(lighting.sunColor()).map(channel -> channel * lighting.sunIntensity()))
        .set("ambient", DrawList.linear(lighting.ambient()))
        .set("fogColor", DrawList.linear(lighting.fogColor()))
        .set("fogDensity", lighting.fogDensity())
        .set("toShadow", toShadow)
        .set("shadowTexel", shadowTexel);
    Vector3d eye = shot.view().eye().toVector();
    List<DrawList.Placed<PointLight>> lights =
        shot.scene().lights().stream()
            .filter(light -> light.component().range() > 0)
            .sorted(
                Comparator.comparingDouble(light ->
                    eye.distance(light.pose().position().toVector()) - light.component().range()))
            .limit(MOST_LIGHTS)
            .toList();
    glUniform1i(lit.location("lightCount"), lights.size());
    for (int i = 0; i < lights.size(); i++) {
      PointLight light = lights.get(i).component();
      lit.set("lightPlaceAndRange[" + i + "]", lights.get(i).pose().position(), light.range())
          .set(
              "lightColor[" + i + "]",
              DrawList.linear(light.color()).map(channel -> channel * light.intensity()));
    }
    glBindTexture(GL_TEXTURE_2D, shadowMap);
    instances.draw(true);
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
    double texel = 2 * radius / SHADOW_SIZE;
    Vector3d shift = turn.transformPosition(centre).div(-texel).round().mul(texel);
    return new Matrix4d()
        .orthoSymmetric(2 * radius, 2 * radius, -4 * radius, 2 * radius)
        .translate(shift)
        .mul(turn);
  }
}
