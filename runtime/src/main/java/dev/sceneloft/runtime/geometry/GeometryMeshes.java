package dev.sceneloft.runtime.geometry;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.MeshFactory;
import dev.sceneloft.runtime.view.MeshPart;
import dev.sceneloft.runtime.view.MeshSource;
import dev.sceneloft.runtime.view.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a map mesh or a terrain adds to a draw list. */
record GeometryMeshes(List<MeshPart> meshParts, Vec3 color) implements MeshSource {
  private static final Fields MATTE = Fields.of("roughness", Value.of(1));

  /** The surface of a face with no material. */
  private static final Surface GRID =
      new Surface(Material.TYPE.read(MATTE), Bitmap.GRID, null, null, null, false, true, List.of());

  /** A part for each material. The node's {@code own} takes the place of its mesh's usual one. */
  static GeometryMeshes of(MapMesh map, @Nullable Material own, MeshFactory factory) {
    Blockout mesh = map.blockout(factory.assets());
    if (mesh == null) {
      return new GeometryMeshes(missing(map.geometry(), factory), map.color());
    }
    List<MeshPart> parts = new ArrayList<>();
    mesh.parts()
        .forEach((material, geometry) -> {
          Surface surface =
              material == 0 && own != null
                  ? factory.surface(own)
                  : factory.surface(map.materialOf(material));
          parts.add(factory.part(geometry, surface == null ? GRID : surface.alignedToWorld()));
        });
    return new GeometryMeshes(parts, map.color());
  }

  /** A part for each chunk. */
  static GeometryMeshes of(Terrain terrain, MeshFactory factory) {
    Heightfield field = terrain.heightfield(factory.assets());
    if (field == null) {
      return new GeometryMeshes(missing(terrain.geometry(), factory), Vec3.ONE);
    }
    Surface surface = surfaceOf(terrain, factory.assets());
    List<MeshPart> parts = new ArrayList<>();
    for (int i = 0; i < field.chunksPerSide() * field.chunksPerSide(); i++) {
      Chunk chunk = field.chunk(i % field.chunksPerSide(), i / field.chunksPerSide());
      parts.add(factory.part(chunk.geometry(), surface, new ChunkDetail(field, chunk)));
    }
    return new GeometryMeshes(parts, Vec3.ONE);
  }

  @Override
  public List<MeshPart> parts(NodeTable tree, int slot) {
    return meshParts;
  }

  @Override
  public boolean replacesMesh() {
    return true;
  }

  private static List<MeshPart> missing(Value geometry, MeshFactory factory) {
    return geometry instanceof Value.Text(String path)
            && factory.assets().awaits(Embedded.class, path)
        ? List.of()
        : List.of(factory.placeholder());
  }

  private static Surface surfaceOf(Terrain terrain, AssetCache assets) {
    Function<String, Bitmap> image = path -> requireNonNullElse(assets.image(path), Bitmap.WHITE);
    return new Surface(
        Material.TYPE.read(MATTE.with("tiling", Value.of(1 / terrain.imageSize()))),
        image.apply(terrain.image1()),
        image.apply(terrain.image2()),
        image.apply(terrain.image3()),
        image.apply(terrain.image4()),
        true,
        false,
        List.of(terrain.color1(), terrain.color2(), terrain.color3(), terrain.color4()));
  }
}
