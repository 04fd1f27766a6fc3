package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Draws a Mesh component: a primitive, a whole model, or one node of a model. */
final class MeshComponentSource implements MeshSource {
  private final MeshFactory factory;
  private final @Nullable Model model;

  /** Null for a plain color, or for a model's own materials. */
  private final @Nullable Surface surface;

  /** The one node of the model that is shown, or -1 for all. */
  private final int node;

  private final Vec3 color;
  private final double glow;
  private final List<MeshPart> atRest;
  private final @Nullable ModelPoser poser;

  MeshComponentSource(Mesh mesh, Fields components, MeshFactory factory, List<DrawPlugin> plugins) {
    this.factory = factory;
    Model found = factory.assets().get(Model.class, mesh.model());
    node =
        found == null || mesh.part().isEmpty() ? -1 : factory.restPose(found).indexOf(mesh.part());
    model = node < 0 && !mesh.part().isEmpty() ? null : found;
    boolean loading = factory.assets().awaits(Model.class, mesh.model());
    Material own = Material.TYPE.in(components);
    if (model == null && !mesh.model().isEmpty()) {
      surface = Surface.MISSING;
    } else {
      surface = own != null ? factory.surface(own) : factory.surface(mesh.material());
    }
    color = surface == null && model == null ? mesh.color() : mesh.tint();
    glow = mesh.glow();
    if (model != null) {
      atRest = parts(model, factory.restPose(model).matrices);
      poser = findPoser(plugins, components, model, node);
    } else {
      Geometry shape = Primitives.of(mesh.model().isEmpty() ? mesh.shape() : Mesh.Shape.CUBE);
      atRest = loading ? List.of() : List.of(factory.part(shape, surface));
      poser = null;
    }
  }

  @Override
  public List<MeshPart> parts(NodeTable tree, int slot) {
    Matrix4f[] pose = poser == null ? null : poser.pose(tree, slot);
    return pose == null || model == null ? atRest : parts(model, pose);
  }

  private List<MeshPart> parts(Model shown, Matrix4f[] pose) {
    RestPose rest = factory.restPose(shown);
    boolean isAtRest = Arrays.equals(pose, rest.matrices);
    List<MeshPart> parts = new ArrayList<>();
    int end = node < 0 ? pose.length : node + 1;
    for (int index = Math.max(node, 0); index < end; index++) {
      for (Model.Part part : shown.nodes().get(index).parts()) {
        MeshPart made =
            factory.part(
                isAtRest ? rest.geometry(part, index) : part.posed(pose, index),
                surface != null ? surface : factory.surface(shown, part.material()));
        parts.add(node < 0 ? made.at(new Matrix4d(pose[index])) : made);
      }
    }
    return parts;
  }

  @Override
  public Vec3 color() {
    return color;
  }

  @Override
  public double glow() {
    return glow;
  }

  private static @Nullable ModelPoser findPoser(
      List<DrawPlugin> plugins, Fields components, Model model, int node) {
    for (DrawPlugin plugin : plugins) {
      ModelPoser poser = plugin.modelPoser(components, model, node);
      if (poser != null) {
        return poser;
      }
    }
    return null;
  }
}
