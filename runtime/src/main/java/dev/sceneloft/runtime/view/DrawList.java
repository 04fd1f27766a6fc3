package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Everything that is shown of one tree, in world space. Immutable once built. */
public final class DrawList {

  private static final double GAME_NEAR = 0.05;

  private final Tree tree;
  private final ViewOverrides overrides;
  private final AssetCache assetCache;
  private final List<Batch> batches;
  private final List<Batch> backdrop;
  private final List<Placed<Light>> lights = new ArrayList<>();
  private final List<Placed<Camera>> cameras = new ArrayList<>();

  private final List<Effect> effects = new ArrayList<>();
  private final Bounds bounds = new Bounds();
  private final List<DrawPlugin> plugins;

  /** The slots that each of the plugins tracks. */
  private final List<int[]> tracked;

  private final Map<String, int[]> slotsByComponent = new HashMap<>();

  private final @Nullable Bitmap panorama;
  private @Nullable Skybox sky;
  private @Nullable PostProcess postProcess;

  /** A component with its node's slot and world pose. */
  public record Placed<T>(int slot, T component, Pose pose) {}

  /** One set of components, decoded once for all the nodes that share it. */
  private final class Decoded {
    final List<Light> lights;
    final @Nullable Camera camera;
    final @Nullable Skybox sky;
    final @Nullable PostProcess postProcess;
    final List<EffectSource> effectSources = new ArrayList<>();

    /** The lists of tracked slots that its nodes go into. */
    final List<IntStream.Builder> slotLists = new ArrayList<>();

    Decoded(
        Fields components,
        List<IntStream.Builder> slotsByPlugin,
        Map<String, IntStream.Builder> slotsByName) {
      for (int i = 0; i < components.size(); i++) {
        slotLists.add(slotsByName.computeIfAbsent(components.key(i), _ -> IntStream.builder()));
      }
      lights = Light.in(components).toList();
      camera = Camera.TYPE.in(components);
      sky = Skybox.TYPE.in(components);
      postProcess = PostProcess.TYPE.in(components);
      for (int i = 0; i < plugins.size(); i++) {
        EffectSource source = plugins.get(i).effectSource(components, assetCache);
        if (source != null) {
          effectSources.add(source);
        }
        if (plugins.get(i).tracks(components)) {
          slotLists.add(slotsByPlugin.get(i));
        }
      }
    }
  }

  /** A tree that names no model, material or image. */
  public DrawList(Tree tree, Registry registry) {
    this(tree, ViewOverrides.PLAIN, AssetCache.withoutFiles(registry));
  }

  public DrawList(Tree tree, ViewOverrides overrides, AssetCache assetCache) {
    this.tree = tree;
    this.overrides = overrides;
    this.assetCache = assetCache;
    plugins = assetCache.registry().plugins(DrawPlugin.class);
    List<IntStream.Builder> slotsByPlugin = plugins.stream().map(_ -> IntStream.builder()).toList();

    Map<String, IntStream.Builder> slotsByName = new HashMap<>();
    Batches own = new Batches(plugins, assetCache);
    IdentityHashMap<Fields, Decoded> decoded = new IdentityHashMap<>();
    Function<Fields, Decoded> decoder =
        components -> new Decoded(components, slotsByPlugin, slotsByName);
    for (int root : tree.roots()) {
      SceneWalk.walk(
          tree,
          root,
          new Matrix4d(),
          overrides.hidden(),
          (slot, components, world, hidden) -> {
            if (!hidden && !overrides.shapeless().get(slot)) {
              own.add(tree, slot, components, world, overrides.tintOf(slot));
            }
            add(slot, decoded.computeIfAbsent(components, decoder), world, hidden);
          });
    }
    Batches others = new Batches(plugins, assetCache);
    for (ViewOverrides.Backdrop other : overrides.backdrops()) {
      SceneWalk.walk(
          other.tree(),
          other.tree().root(),
          other.placement(),
          new BitSet(),
          (slot, components, world, hidden) -> {
            if (!hidden && other.tint().slots().get(slot)) {
              others.add(other.tree(), slot, components, world, other.tint());
            }
          });
    }
    tracked = slotsByPlugin.stream().map(slots -> slots.build().toArray()).toList();
    slotsByName.forEach((name, slots) -> slotsByComponent.put(name, slots.build().toArray()));
    batches = own.list();
    backdrop = others.list();
    batches.forEach(batch -> batch.addNearTo(bounds));
    panorama = sky == null ? null : assetCache.image(sky.panorama());
  }

  public Tree tree() {
    return tree;
  }

  public ViewOverrides overrides() {
    return overrides;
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
            maps,
            Stream.concat(
                effects.stream().flatMap(effect -> effect.images().stream()),
                Stream.ofNullable(panorama)))
        .flatMap(Stream::ofNullable)
        .collect(Collectors.toSet());
  }

  public List<Placed<Light>> lights() {
    return lights;
  }

  public List<Placed<Camera>> cameras() {
    return cameras;
  }

  public List<Effect> effects() {
    return effects;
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

  public PostProcess postProcess() {
    return postProcess == null || overrides.shading() != ViewOverrides.Shading.LIT
        ? new PostProcess()
        : postProcess;
  }

  /** The slots of the enabled nodes that a plugin tracks, hidden ones too, in tree order. */
  public IntStream trackedNodes(Class<? extends DrawPlugin> plugin) {
    for (int i = 0; i < plugins.size(); i++) {
      if (plugin.isInstance(plugins.get(i))) {
        return IntStream.of(tracked.get(i));
      }
    }
    return IntStream.empty();
  }

  /** The slots of the enabled nodes that name a component, hidden ones too, in tree order. */
  public IntStream nodesWith(String component) {
    return IntStream.of(slotsByComponent.getOrDefault(component, new int[0]));
  }

  /** The box around every shape, except those that are absurdly far away. */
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

  /** A hidden camera still sees, so that a first-person body can be hidden with it. */
  private void add(int slot, Decoded node, Matrix4d world, boolean hidden) {
    if (!hidden) {
      addVisible(slot, node, world);
    }
    for (int i = 0; i < node.slotLists.size(); i++) {
      node.slotLists.get(i).accept(slot);
    }
    if (node.camera != null) {
      cameras.add(new Placed<>(slot, node.camera, Pose.IDENTITY.fitting(world)));
    }
  }

  private void addVisible(int slot, Decoded node, Matrix4d world) {
    for (int i = 0; i < node.lights.size(); i++) {
      lights.add(new Placed<>(slot, node.lights.get(i), Pose.IDENTITY.fitting(world)));
    }
    for (int i = 0; i < node.effectSources.size() && !overrides.shapeless().get(slot); i++) {
      Effect effect = node.effectSources.get(i).effect(tree, slot, world);
      if (effect != null) {
        effects.add(effect);
      }
    }

    sky = sky == null ? node.sky : sky;
    postProcess = postProcess == null ? node.postProcess : postProcess;
  }
}
