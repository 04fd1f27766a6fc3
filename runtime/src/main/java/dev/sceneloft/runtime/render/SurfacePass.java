package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_LINE;
import static org.lwjgl.opengl.GL33C.glPolygonMode;
import static org.lwjgl.opengl.GL33C.glUniform1i;

import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Colors;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Light;
import dev.sceneloft.runtime.view.Surface;
import dev.sceneloft.runtime.view.ViewOverrides;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Draws the meshes, lit; the sky behind them; and then what blends, from the back to the front. */
final class SurfacePass {
  /** The nearest so many point and spot lights in view shine. */
  static final int MAX_LIGHTS = 16;

  private static final Shaders SKY = Shaders.builtIn("screen", "sky");
  private static final Shaders LIT = Shaders.builtIn("instance", "lit");

  private final GpuResources gpu;
  private final Uniforms uniforms;
  private final ShadowPass shadows;
  private final EffectPasses effectPasses;
  private final Instances instances;
  private final EdgePass edges;
  private @Nullable DrawList uploaded;
  private int instancesDrawn;

  SurfacePass(Programs programs, GpuResources gpu) {
    this.gpu = gpu;
    uniforms = new Uniforms(programs, gpu);
    shadows = new ShadowPass(programs, uniforms);
    effectPasses = new EffectPasses(new PassContext(uniforms, gpu));
    instances = new Instances(gpu);
    edges = new EdgePass(programs);
  }

  int instancesDrawn() {
    return instancesDrawn;
  }

  /** Uploads a new scene, and draws its shadow map. */
  void prepare(RenderRequest request) {
    if (!request.scene().equals(uploaded)) {
      uploaded = request.scene();
      gpu.keepOnly(uploaded);
      instances.upload(uploaded.drawn());
    }
    shadows.draw(request, instances);
  }

  void draw(RenderRequest request, Runnable fillScreen) {
    uniforms.startPicture(request);
    List<Instances.Run> runs = instances.within(request.viewProjection(), request.view().eye());
    instancesDrawn = runs.stream().mapToInt(Instances.Run::count).sum();
    runs.stream().filter(run -> !run.batch().blends()).forEach(run -> draw(request, run));
    if (!request.isPlan()) {
      uniforms.use(
          request,
          SKY,
          Stream.empty(),
          program ->
              program.set(
                  "toDirection",
                  request.view().directionProjection().scaleLocal(1, -1, 1).invert()));
      fillScreen.run();
    }

    ToDoubleFunction<Vector3dc> depth = point -> point.dot(request.view().forward());
    Stream<Map.Entry<Double, Runnable>> meshes =
        runs.stream()
            .filter(run -> run.batch().blends())
            .map(run ->
                Map.entry(
                    depth.applyAsDouble(run.batch().centre(run.first())),
                    () -> Blend.OVER.during(() -> draw(request, run))));
    Stream<Map.Entry<Double, Runnable>> effects =
        request.scene().effects().stream()
            .map(effect ->
                Map.entry(
                    depth.applyAsDouble(effect.position().toVector()),
                    () -> effectPasses.draw(request, effect)));
    Stream.concat(meshes, effects)
        .sorted(Map.Entry.<Double, Runnable>comparingByKey().reversed())
        .forEach(item -> item.getValue().run());
  }

  void drawEdges(RenderRequest request) {
    Blend.OVER.during(() -> edges.draw(request, instances));
  }

  private void draw(RenderRequest request, Instances.Run run) {
    Surface surface = run.batch().surface();
    ViewOverrides.Shading shading = request.scene().overrides().shading();
    Program program =
        uniforms.use(
            request,
            LIT,
            Stream.concat(
                Stream.concat(run.defines(), Uniforms.defines(surface)),
                Stream.of("UNLIT").filter(_ -> shading != ViewOverrides.Shading.LIT)),
            first -> light(first, request));
    if (surface != null) {
      uniforms.setSurface(program, surface);
    }
    glPolygonMode(
        GL_FRONT_AND_BACK, shading == ViewOverrides.Shading.WIREFRAME ? GL_LINE : GL_FILL);
    instances.draw(run, request.view().eye(), true);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  }

  private void light(Program program, RenderRequest request) {
    Lighting lighting = request.scene().lighting();
    shadows.describe(
        program
            .set("sunLight", Light.lit(lighting.sunColor(), lighting.sunIntensity()))
            .set("ambient", Colors.linear(lighting.ambient())),
        lighting);
    Vector3d eye = request.view().eye().toVector();
    Matrix4d toClip = request.viewProjection();
    List<DrawList.Placed<Light>> lights =
        request.scene().lights().stream()
            .filter(light ->
                light.component().range() > 0
                    && toClip.testSphere(
                        light.pose().position().x(),
                        light.pose().position().y(),
                        light.pose().position().z(),
                        light.component().range()))
            .sorted(
                Comparator.comparingDouble(light ->
                    eye.distance(light.pose().position().toVector()) - light.component().range()))
            .limit(MAX_LIGHTS)
            .toList();
    glUniform1i(program.location("lightCount"), lights.size());
    for (int i = 0; i < lights.size(); i++) {
      Light light = lights.get(i).component();
      Pose pose = lights.get(i).pose();
      // A point light's cone is wider than every direction.
      double outer = light.isSpot() ? Math.cos(light.angle() / 2) : -3;
      double inner =
          light.isSpot() ? Math.cos(light.angle() / 2 * (1 - light.softness())) + 1e-4 : -2;
      program
          .set("lightPlaceAndRange[" + i + "]", pose.position(), light.range())
          .set("lightColorAndInner[" + i + "]", light.light(), inner)
          .set(
              "lightAxisAndOuter[" + i + "]",
              Vec3.of(pose.orientation().transform(new Vector3d(0, 0, -1))),
              outer);
    }
  }
}
