package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.AssetLoader;
import dev.sceneloft.runtime.asset.AssetPlugin;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawPlugin;
import dev.sceneloft.runtime.view.MeshFactory;
import dev.sceneloft.runtime.view.MeshPart;
import dev.sceneloft.runtime.view.MeshSource;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Painted plants and rocks. */
public final class ScatterPlugin implements DrawPlugin, AssetPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(Scatter.TYPE);
  }

  @Override
  public List<AssetLoader<?>> assetLoaders() {
    return List.of(new ItemLoader());
  }

  @Override
  public @Nullable MeshSource meshSource(Fields components, MeshFactory factory) {
    Scatter scatter = Scatter.TYPE.in(components);
    if (scatter == null) {
      return null;
    }
    List<Scatter.Item> items =
        scatter.items().stream().filter(item -> !item.asset().isEmpty()).toList();
    return new Source(
        scatter,
        items.stream().map(Scatter.Item::weight).toList(),
        items.stream().map(item -> partsOf(item.asset(), scatter.drawDistance(), factory)).toList(),
        factory.assets());
  }

  private static List<MeshPart> partsOf(String asset, double drawDistance, MeshFactory factory) {
    ItemLoader.Expanded item =
        factory.assets().get(ItemLoader.Expanded.class, ItemLoader.pathFor(asset));
    Tree tree = item == null ? null : item.tree();
    return item == null
        ? List.of()
        : tree == null ? List.of(factory.placeholder()) : factory.partsOf(tree, drawDistance);
  }

  private record Source(
      Scatter scatter, List<Double> weights, List<List<MeshPart>> items, AssetCache assets)
      implements MeshSource {
    @Override
    public List<MeshPart> parts(NodeTable tree, int slot) {
      List<List<Matrix4dc>> copies =
          new Layout(
                  weights,
                  scatter.randomTurn(),
                  scatter.minScale(),
                  scatter.maxScale(),
                  Ground.of(tree, slot, tree.resolve(scatter.ground()), assets),
                  Vec3.of(Transforms.world(tree, slot).getScale(new Vector3d())))
              .place(scatter.painted());
      return IntStream.range(0, items.size())
          .boxed()
          .flatMap(item -> items.get(item).stream().map(part -> part.repeated(copies.get(item))))
          .toList();
    }

    @Override
    public Vec3 color() {
      return Vec3.ONE;
    }
  }
}
