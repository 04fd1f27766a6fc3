package dev.sceneloft.runtime.view;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.audio.AudioSource;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.particles.Emission;
import dev.sceneloft.runtime.particles.ParticleSystem;
import dev.sceneloft.runtime.physics.Collider;
import dev.sceneloft.runtime.physics.ModelParts;
import dev.sceneloft.runtime.physics.RigidBody;
import dev.sceneloft.runtime.physics.Solids;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.scene.DebugLines;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.ui.Widget;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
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
  private static final int MAX_COLLIDERS = 2000;
  private static final double GAME_NEAR = 0.05;

  private final Tree tree;
  private final ViewOverrides staging;
  private final AssetCache assetCache;
  private final List<Batch> batches;
  private final List<Batch> backdrop;
  private final List<Placed<Light>> lights = new ArrayList<>();
  private final List<Placed<Camera>> cameras = new ArrayList<>();
  private final List<Placed<String>> emitters = new ArrayList<>();
  private final List<Cloud> clouds = new ArrayList<>();
  private final Bounds bounds = new Bounds();
  private final List<Integer> elements = new ArrayList<>();
  private final BitSet bodies = new BitSet();
  private final @Nullable Bitmap panorama;
  private @Nullable Skybox sky;
  private @Nullable PostProcess finish;

  /** A component with its node's slot and world pose. */
  public record Placed<T>(int slot, T component, Pose pose) {}

  /** The particles of one system. */
  public record Cloud(
      ParticleSystem system, Emission emission, long seed, @Nullable Bitmap image) {}

  /** Takes each enabled node that has components. */
  @FunctionalInterface
  private interface Visitor {
    void visit(int slot, Look look, Matrix4d world, boolean hidden);
  }

  /** One set of components, decoded. */
  private record Look(
      boolean isMesh,
      List<Light> lights,
      @Nullable Camera camera,
      @Nullable Skybox sky,
      @Nullable PostProcess finish,
      @Nullable ParticleSystem particles,
      boolean isSound,
      boolean isElement,
      boolean isBody) {
    Look(Fields components) {
      this(
          components.get(Mesh.TYPE.name()) instanceof Fields || RigidBody.isSculpted(components),
          Light.in(components).toList(),
          Camera.TYPE.in(components),
          Skybox.TYPE.in(components),
          PostProcess.TYPE.in(components),
          ParticleSystem.TYPE.in(components),
          components.get(AudioSource.TYPE.name()) instanceof Fields,
          Widget.isElement(components),
          RigidBody.of(components) != null
              && (!RigidBody.isSculpted(components) || components.has(RigidBody.TYPE.name())));
    }
  }

  /** A tree that names no model, material or image. */
  public DrawList(Tree tree, Registry registry) {
    this(tree, ViewOverrides.PLAIN, AssetCache.withoutFiles(registry));
  }

  public DrawList(Tree tree, ViewOverrides staging, AssetCache assetCache) {
    this.tree = tree;
    this.staging = staging;
    this.assetCache = assetCache;
    Batches own = new Batches(assetCache);
    for (int root : tree.roots()) {
      walk(
          tree,
          root,
          new Matrix4d(),
          staging.hidden(),
          (slot, look, world, hidden) -> {
            if (look.isMesh() && !hidden) {
              own.add(tree, slot, world, staging.tintOf(slot));
            }
            add(slot, look, world, hidden);
          });
    }
    Batches others = new Batches(assetCache);
    for (ViewOverrides.Backdrop other : staging.backdrops()) {
      walk(
          other.tree(),
          other.tree().root(),
          other.placement(),
          new BitSet(),
          (slot, look, world, hidden) -> {
            if (look.isMesh() && !hidden && other.tint().slots().get(slot)) {
              others.add(other.tree(), slot, world, other.tint());
            }
          });
    }
    batches = own.list();
    backdrop = others.list();
    batches.forEach(batch -> batch.addNearTo(bounds));
    panorama = sky == null ? null : assetCache.image(sky.panorama());
  }

  public Tree tree() {
    return tree;
  }

  public ViewOverrides staging() {
    return staging;
  }

  public AssetCache assetCache() {
    return assetCache;
  }

  public List<Batch> batches() {
    return batches;
  }

  /** The tree's own shapes, and those of the backdrops. */
  public List<Batch> drawn() {
    return Stream.concat(batches.stream(), backdrop.stream()).toList();
  }

  /** Every image that it shows. */
  public Set<Bitmap> images() {
    Stream<@Nullable Bitmap> maps =
        drawn().stream()
            .flatMap(batch -> Stream.ofNullable(batch.surface()))
            .flatMap(surface ->
                Stream.of(
                    surface.colorMap(),
                    surface.roughnessMap(),
                    surface.normalMap(),
                    surface.emissiveMap()));
    return Stream.concat(
            maps, Stream.concat(clouds.stream().map(Cloud::image), Stream.ofNullable(panorama)))
        .flatMap(Stream::ofNullable)
        .collect(Collectors.toSet());
  }

  public List<Placed<Light>> lights() {
    return lights;
  }

  public List<Placed<Camera>> cameras() {
    return cameras;
  }

  /** The particle systems and sounds that have no shape, each with its component's name. */
  public List<Placed<String>> emitters() {
    return emitters;
  }

  public List<Cloud> clouds() {
    return clouds;
  }

  public Lighting lighting() {
    return Lighting.TYPE.read(tree.header().fields(Keys.LIGHTING));
  }

  public Skybox sky() {
    return sky != null ? sky : Skybox.around(lighting().fogColor());
  }

  public @Nullable Bitmap panorama() {
    return panorama;
  }

  public PostProcess finish() {
    return finish == null || staging.shading() != ViewOverrides.Shading.LIT
        ? new PostProcess()
        : finish;
  }

  /** The HUD on a screen of this size. */
  public List<Widget> hud(double width, double height) {
    return Widget.layOut(tree, elements.stream().mapToInt(Integer::intValue), width, height);
  }

  /** The outlines of some nodes' bodies: green, or yellow for triggers. */
  public List<DebugLine> colliders(IntPredicate wanted) {
    DebugLines lines = new DebugLines();
    Solids solids = new Solids(assetCache);
    bodies.stream()
        .filter(wanted)
        .limit(MAX_COLLIDERS)
        .forEach(slot -> {
          Fields components = tree.data(slot).components();
          RigidBody body = requireNonNull(RigidBody.of(components));
          Pose pose = Pose.IDENTITY.fitting(Transforms.world(tree, slot));
          Collider collider =
              ModelParts.areWanted(body, components) && ModelParts.lieBelow(tree, slot)
                  ? Collider.of(
                      body,
                      ModelParts.below(tree, slot, part -> tree.data(part).isEnabled()),
                      pose.scale(),
                      solids)
                  : Collider.of(body, components, pose.scale(), solids);
          collider.outline(
              pose, body.trigger() ? new Vec3(1, 0.85, 0.3) : new Vec3(0.4, 1, 0.5), lines);
        });
    return lines.lines();
  }

  /** The box around every shape, but for any that has gone astray. */
  public Bounds bounds() {
    return bounds;
  }

  /** The box around the shapes of some nodes. */
  public Bounds bounds(BitSet slots) {
    Bounds part = new Bounds();
    batches.stream()
        .map(batch -> batch.only(slots))
        .forEach(batch -> batch.addTo(part, 0, batch.count()));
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

  /** The view through the first active camera or, with none, of the whole scene. */
  public Viewpoint playerView(double width, double height) {
    Viewpoint view = gameView(width, height);
    return view != null ? view : Orbit.HOME.frame(bounds).viewpoint(width, height);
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
      Fields components = Batches.shownBy(node);
      if (!components.isEmpty() && world.isFinite()) {
        visitor.visit(slot, looks.computeIfAbsent(components, Look::new), world, hidden.get(level));
      }
      slot = tree.next(slot, root);
    }
  }

  /** A hidden camera still sees, so that a first-person body can be hidden with it. */
  private void add(int slot, Look look, Matrix4d world, boolean hidden) {
    for (int i = 0; i < look.lights().size() && !hidden; i++) {
      lights.add(new Placed<>(slot, look.lights().get(i), Pose.IDENTITY.fitting(world)));
    }
    ParticleSystem particles = look.particles();
    Emission emission = particles == null || hidden ? null : tree.data(slot).live(Emission.class);
    if (particles != null && emission != null) {
      clouds.add(
          new Cloud(
              particles, emission, tree.id(slot).hashCode(), assetCache.image(particles.image())));
    }
    if ((particles != null || look.isSound()) && !look.isMesh() && !hidden) {
      emitters.add(
          new Placed<>(
              slot,
              (particles != null ? ParticleSystem.TYPE : AudioSource.TYPE).name(),
              Pose.IDENTITY.fitting(world)));
    }
    if (look.isElement()) {
      elements.add(slot);
    }
    if (look.isBody()) {
      bodies.set(slot);
    }
    sky = sky == null && !hidden ? look.sky() : sky;
    finish = finish == null && !hidden ? look.finish() : finish;
    if (look.camera() != null) {
      cameras.add(new Placed<>(slot, look.camera(), Pose.IDENTITY.fitting(world)));
    }
  }
}
