package dev.sceneloft.runtime.view;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.component.Camera;
import dev.sceneloft.runtime.component.Lighting;
import dev.sceneloft.runtime.component.Mesh;
import dev.sceneloft.runtime.component.PointLight;
import dev.sceneloft.runtime.component.PostProcess;
import dev.sceneloft.runtime.component.RigidBody;
import dev.sceneloft.runtime.component.Skybox;
import dev.sceneloft.runtime.hud.Widget;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Stroke;
import dev.sceneloft.runtime.scene.Strokes;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Everything that is shown of one tree, in world space. Immutable once built. */
public final class DrawList {
  private static final int MOST_COLLIDERS = 2000;
  private static final double GAMMA = 2.2;
  private static final double GAME_NEAR = 0.05;

  private final Tree tree;
  private final Staging staging;
  private final List<Batch> batches = emptyBatches();
  private final List<Batch> backdrop = emptyBatches();
  private final List<Placed<PointLight>> lights = new ArrayList<>();
  private final List<Placed<Camera>> cameras = new ArrayList<>();
  private final Bounds bounds = new Bounds();
  private final List<Integer> elements = new ArrayList<>();
  private final BitSet bodies = new BitSet();
  private @Nullable Skybox sky;
  private @Nullable PostProcess finish;

  /** A component with its node's slot and world pose. */
  public record Placed<T>(int slot, T component, Pose pose) {}

  /** Takes each enabled node that has components. */
  @FunctionalInterface
  private interface Visitor {
    void visit(int slot, Look look, Matrix4d world, boolean hidden);
  }

  /** One set of components, decoded. */
  private static final class Look {
    final @Nullable Mesh mesh;
    final @Nullable PointLight light;
    final @Nullable Camera camera;
    final @Nullable Skybox sky;
    final @Nullable PostProcess finish;
    final boolean isElement;
    final boolean isBody;
    final float[] surface;

    Look(Fields components) {
      mesh = Mesh.TYPE.in(components);
      light = PointLight.TYPE.in(components);
      camera = Camera.TYPE.in(components);
      sky = Skybox.TYPE.in(components);
      finish = PostProcess.TYPE.in(components);
      isElement = Widget.isElement(components);
      isBody = RigidBody.of(components) != null;
      surface = mesh == null ? new float[0] : surfaceOf(mesh.color(), mesh.glow());
    }

    static float[] surfaceOf(Vec3 color, double glow) {
      Vec3 light = linear(color);
      return new float[] {(float) light.x(), (float) light.y(), (float) light.z(), (float) glow};
    }
  }

  public DrawList(Tree tree) {
    this(tree, Staging.PLAIN);
  }

  public DrawList(Tree tree, Staging staging) {
    this.tree = tree;
    this.staging = staging;
    for (int root : tree.roots()) {
      walk(tree, root, new Matrix4d(), staging.hidden(), this::add);
    }
    for (Staging.Backdrop other : staging.backdrops()) {
      Staging.Tint tint = other.tint();
      walk(
          other.tree(),
          other.tree().root(),
          other.placement(),
          new BitSet(),
          (slot, look, world, hidden) -> {
            if (!hidden && tint.slots().get(slot)) {
              addShape(backdrop, slot, look, world, tint);
            }
          });
    }
    batches.removeIf(batch -> batch.count() == 0);
    backdrop.removeIf(batch -> batch.count() == 0);
    batches.forEach(batch -> batch.addTo(bounds));
  }

  private static List<Batch> emptyBatches() {
    return Arrays.stream(Mesh.Shape.values())
        .flatMap(shape -> Stream.of(new Batch(shape, false), new Batch(shape, true)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  public Staging staging() {
    return staging;
  }

  /** The tree's own shapes, and those of the backdrops. */
  public List<Batch> drawn() {
    return Stream.concat(batches.stream(), backdrop.stream()).toList();
  }

  /** An sRGB colour in linear light. */
  public static Vec3 linear(Vec3 color) {
    return color.map(channel -> Math.pow(Math.max(channel, 0), GAMMA));
  }

  public Tree tree() {
    return tree;
  }

  public List<Batch> batches() {
    return batches;
  }

  public List<Placed<PointLight>> lights() {
    return lights;
  }

  public List<Placed<Camera>> cameras() {
    return cameras;
  }

  public Lighting lighting() {
    return Lighting.TYPE.read(tree.header().fields(Keys.LIGHTING));
  }

  public Skybox sky() {
    return sky != null ? sky : Skybox.around(lighting().fogColor());
  }

  public PostProcess finish() {
    return requireNonNullElseGet(finish, PostProcess::new);
  }

  /** The HUD on a screen of this size. */
  public List<Widget> hud(double width, double height) {
    return Widget.layOut(tree, elements.stream().mapToInt(Integer::intValue), width, height);
  }

  /** The outlines of some nodes' bodies: green, or yellow for triggers. */
  public List<Stroke> colliders(IntPredicate wanted) {
    Strokes lines = new Strokes();
    bodies.stream()
        .filter(wanted)
        .limit(MOST_COLLIDERS)
        .forEach(slot -> {
          Fields components = tree.data(slot).components();
          RigidBody body = requireNonNull(RigidBody.of(components));
          Pose pose = Pose.IDENTITY.fitting(Transforms.world(tree, slot));
          Collider.of(body, components, pose.scale())
              .outline(
                  pose, body.trigger() ? new Vec3(1, 0.85, 0.3) : new Vec3(0.4, 1, 0.5), lines);
        });
    return lines.lines();
  }

  /** The box around every shape. */
  public Bounds bounds() {
    return bounds;
  }

  /** The box around the shapes of some nodes. */
  public Bounds bounds(BitSet slots) {
    Bounds part = new Bounds();
    batches.forEach(batch -> batch.only(slots).addTo(part));
    return part;
  }

  /** Hands over the vertices of some nodes' shapes, each with its node's slot. */
  public void forEachVertex(IntPredicate slots, ObjIntConsumer<Vector3dc> action) {
    for (Batch batch : batches) {
      for (int copy = 0; copy < batch.count(); copy++) {
        int slot = batch.slot(copy);
        if (slots.test(slot)) {
          batch.vertices(copy).forEach(vertex -> action.accept(vertex, slot));
        }
      }
    }
  }

  /** The view through the first active camera, or null. */
  public @Nullable Viewpoint gameView(double width, double height) {
    return cameras.stream()
        .filter(camera -> camera.component().active())
        .findFirst()
        .map(camera -> viewThrough(camera, width, height))
        .orElse(null);
  }

  public static Viewpoint viewThrough(Placed<Camera> camera, double width, double height) {
    return new Viewpoint(
        camera.pose().position(),
        camera.pose().rotation(),
        camera.component().fovY(),
        GAME_NEAR,
        width,
        height);
  }

  private static void walk(
      Tree tree, int root, Matrix4dc placement, BitSet leftOut, Visitor visitor) {
    IdentityHashMap<Fields, Look> looks = new IdentityHashMap<>();
    // For each level of the path to the current node: its slot, matrix and visibility.
    int[] path = new int[Limits.TREE_DEPTH + 2];
    List<Matrix4d> matrices = new ArrayList<>(List.of(new Matrix4d(placement)));
    BitSet hidden = new BitSet();
    path[0] = NodeTable.NONE;
    int level = 0;
    int slot = root;
    while (slot != NodeTable.NONE) {
      NodeData node = tree.data(slot);
      if (!node.isEnabled()) {
        slot = tree.skip(slot, root);
        continue;
      }
      while (path[level] != tree.parent(slot)) {
        level--;
      }
      path[++level] = slot;
      if (level == matrices.size()) {
        matrices.add(new Matrix4d());
      }
      Matrix4d world =
          Transforms.local(tree, slot, matrices.get(level)).mulLocalAffine(matrices.get(level - 1));
      hidden.set(level, hidden.get(level - 1) || !node.isVisible() || leftOut.get(slot));
      Fields components = node.components();
      if (!components.isEmpty() && world.isFinite()) {
        visitor.visit(slot, looks.computeIfAbsent(components, Look::new), world, hidden.get(level));
      }
      slot = tree.next(slot, root);
    }
  }

  /** A hidden camera still sees, so that a first-person body can be hidden with it. */
  private void add(int slot, Look look, Matrix4d world, boolean hidden) {
    if (!hidden) {
      addShape(batches, slot, look, world, tintOf(slot));
    }
    if (look.light != null && !hidden) {
      lights.add(new Placed<>(slot, look.light, Pose.IDENTITY.fitting(world)));
    }
    if (look.isElement) {
      elements.add(slot);
    }
    if (look.isBody) {
      bodies.set(slot);
    }
    sky = sky == null && !hidden ? look.sky : sky;
    finish = finish == null && !hidden ? look.finish : finish;
    if (look.camera != null) {
      cameras.add(new Placed<>(slot, look.camera, Pose.IDENTITY.fitting(world)));
    }
  }

  private Staging.@Nullable Tint tintOf(int slot) {
    for (int i = 0; i < staging.tints().size(); i++) {
      if (staging.tints().get(i).slots().get(slot)) {
        return staging.tints().get(i);
      }
    }
    return null;
  }

  private static void addShape(
      List<Batch> into, int slot, Look look, Matrix4d world, Staging.@Nullable Tint tint) {
    if (look.mesh != null) {
      float[] surface =
          tint == null
              ? look.surface
              : Look.surfaceOf(
                  Vec3.of(look.mesh.color().toVector().lerp(tint.color().toVector(), tint.share())),
                  0);
      into.get(2 * look.mesh.shape().ordinal() + (world.determinant3x3() < 0 ? 1 : 0))
          .add(slot, world, surface);
    }
  }
}
