package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Sorts the meshes of a tree into batches, which share their triangles and their surface. */
final class Batches {
  private final List<DrawPlugin> plugins;
  private final MeshFactory factory;
  private final IdentityHashMap<Fields, List<TintedSource>> sources = new IdentityHashMap<>();
  private final Matrix4d scratch = new Matrix4d();

  /** A source with its color as the GPU takes it. */
  private static final class TintedSource {
    final MeshSource source;
    final float[] tint;

    TintedSource(MeshSource source) {
      this.source = source;
      tint = Batch.tintOf(source.color(), source.glow());
    }

    float[] tint(ViewOverrides.@Nullable Tint override) {
      return override == null
          ? tint
          : Batch.tintOf(
              Vec3.of(
                  source.color().toVector().lerp(override.color().toVector(), override.share())),
              0);
    }
  }

  Batches(List<DrawPlugin> plugins, AssetCache assets) {
    this(plugins, new MeshFactory(assets, false));
  }

  Batches(List<DrawPlugin> plugins, MeshFactory factory) {
    this.plugins = plugins;
    this.factory = factory;
  }

  void add(
      Tree tree,
      int slot,
      Fields components,
      Matrix4d world,
      ViewOverrides.@Nullable Tint override) {
    List<TintedSource> found = sources.get(components);
    if (found == null) {
      found = sourcesOf(components);
      sources.put(components, found);
    }
    for (int i = 0; i < found.size(); i++) {
      List<MeshPart> parts = found.get(i).source.parts(tree, slot);
      float[] tint = found.get(i).tint(override);
      for (int part = 0; part < parts.size(); part++) {
        parts.get(part).addInstance(slot, world, tint, scratch);
      }
    }
  }

  List<Batch> list() {
    return factory.batches();
  }

  private List<TintedSource> sourcesOf(Fields components) {
    List<TintedSource> found = new ArrayList<>(1);
    boolean replaced = false;
    for (DrawPlugin plugin : plugins) {
      MeshSource source = plugin.meshSource(components, factory);
      if (source != null) {
        found.add(new TintedSource(source));
        replaced |= source.replacesMesh();
      }
    }
    Mesh mesh = replaced ? null : Mesh.TYPE.in(components);
    if (mesh != null) {
      found.add(new TintedSource(new MeshComponentSource(mesh, components, factory, plugins)));
    }
    return found;
  }
}
