package dev.sceneloft.workspace.picking;

import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the shapes that a ray meets, on the very triangles that are drawn. */
public final class Picking {
  private static final double EPSILON = 1e-12;

  /** The node that was met, where, and which way its surface faces there. */
  public record Hit(int slot, Vec3 point, Vec3 normal, double distance) {}

  private Picking() {}

  /** The first shape that a ray meets. Its direction must be of length one. */
  public static @Nullable Hit pick(DrawList scene, Ray ray) {
    return pick(scene, ray, _ -> true);
  }

  /**
   * The first of some nodes' shapes that a ray meets. Scattered plants are no surface to build on.
   */
  public static @Nullable Hit pick(DrawList scene, Ray ray, IntPredicate wanted) {
    return first(
        scene.batches().stream().filter(batch -> !batch.isScattered()).toList(), ray, wanted);
  }

  private static @Nullable Hit first(List<Batch> batches, Ray ray, IntPredicate wanted) {
    return all(batches, ray, wanted).stream().findFirst().orElse(null);
  }

  /** Where a ray enters each of some nodes' shapes, nearest first. */
  public static List<Hit> all(DrawList scene, Ray ray, IntPredicate wanted) {
    return all(scene.batches(), ray, wanted);
  }

  private static List<Hit> all(List<Batch> batches, Ray ray, IntPredicate wanted) {
    List<Hit> hits = new ArrayList<>();
    for (Batch batch : batches) {
      for (int instance = 0; instance < batch.count(); instance++) {
        Hit hit =
            passes(batch, instance, ray, 0) && wanted.test(batch.slot(instance))
                ? raycast(batch, instance, ray)
                : null;
        if (hit != null) {
          hits.add(hit);
        }
      }
    }
    hits.sort(Comparator.comparingDouble(Hit::distance));
    return hits;
  }

  /** As {@link #pick}, for many rays at a few nodes of a large scene. */
  public static Function<Ray, @Nullable Hit> among(DrawList scene, IntPredicate wanted) {
    BitSet slots = new BitSet();
    scene.tree().subtree(scene.tree().root()).filter(wanted).forEach(slots::set);
    List<Batch> few =
        scene.batches().stream()
            .map(batch -> batch.only(slots))
            .filter(batch -> batch.count() > 0)
            .toList();
    return ray -> first(few, ray, _ -> true);
  }

  /** The nodes whose shapes lie wholly where a test on world points holds. */
  public static BitSet within(DrawList scene, Predicate<Vector3dc> region) {
    BitSet found = new BitSet();
    for (Batch batch : scene.batches()) {
      for (int instance = 0; instance < batch.count(); instance++) {
        if (region.test(batch.centre(instance)) && batch.extremes(instance).allMatch(region)) {
          found.set(batch.slot(instance));
        }
      }
    }
    return found;
  }

  /** The vertices of the shapes that a ray meets or passes within a distance of. */
  public static Stream<Vector3d> verticesNear(
      DrawList scene, Ray ray, ToDoubleFunction<Vector3dc> margin, IntPredicate wanted) {
    return scene.batches().stream()
        .flatMap(batch ->
            IntStream.range(0, batch.count())
                .filter(instance ->
                    wanted.test(batch.slot(instance))
                        && passes(
                            batch, instance, ray, margin.applyAsDouble(batch.centre(instance))))
                .boxed()
                .flatMap(batch::vertices));
  }

  /** Whether the ray's line passes within a margin of the sphere around an instance. */
  private static boolean passes(Batch batch, int instance, Ray ray, double margin) {
    double along = 0;
    double awaySquared = 0;
    double radiusSquared = 0;
    for (int axis = 0; axis < 3; axis++) {
      double offset = batch.centre(instance, axis) - ray.origin().get(axis);
      double extent = batch.halfExtent(instance, axis) + margin;
      along += offset * ray.direction().get(axis);
      awaySquared += offset * offset;
      radiusSquared += extent * extent;
    }
    return awaySquared - along * along <= radiusSquared;
  }

  private static @Nullable Hit raycast(Batch batch, int instance, Ray ray) {
    Geometry geometry = batch.geometry();
    int[] indices = geometry.indices();
    float[] vertices = geometry.vertices();
    Matrix4d world = batch.matrix(instance);
    Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    Hit nearest = null;
    for (int i = 0; i < indices.length; i += 3) {
      for (int corner = 0; corner < 3; corner++) {
        int at = indices[i + (batch.isMirrored() ? 2 - corner : corner)] * Geometry.STRIDE;
        world.transformPosition(vertices[at], vertices[at + 1], vertices[at + 2], corners[corner]);
      }
      double distance =
          batch.isDoubleSided()
              ? Intersectiond.intersectRayTriangle(
                  ray.origin(), ray.direction(), corners[0], corners[1], corners[2], EPSILON)
              : Intersectiond.intersectRayTriangleFront(
                  ray.origin(), ray.direction(), corners[0], corners[1], corners[2], EPSILON);
      if (distance > 0 && (nearest == null || distance < nearest.distance())) {
        Vector3d normal = corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).normalize();
        nearest =
            new Hit(
                batch.slot(instance),
                Vec3.of(ray.at(distance)),
                Vec3.of(normal.mul(-Math.signum(normal.dot(ray.direction())))),
                distance);
      }
    }
    return nearest;
  }
}
