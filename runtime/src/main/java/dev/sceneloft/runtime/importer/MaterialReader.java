package dev.sceneloft.runtime.importer;

import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.value.Colors;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;

/** Turns one of Assimp's materials into the fields of ours. */
final class MaterialReader {
  private final AIScene scene;
  private final AIMaterial material;
  private final String model;
  private final ProjectFiles files;
  private final Consumer<String> warnings;
  private final int[] channel = new int[1];
  private final int[] wrap = new int[3];
  private Matrix3x2f moved = new Matrix3x2f().translate(0, 1).scale(1, -1);

  MaterialReader(
      AIScene scene,
      AIMaterial material,
      String model,
      ProjectFiles files,
      Consumer<String> warnings) {
    this.scene = scene;
    this.material = material;
    this.model = model;
    this.files = files;
    this.warnings = warnings;
  }

  /** Which of a mesh's sets of texture places its color map uses, once it has been read. */
  int channel() {
    return channel[0];
  }

  /** From Assimp's texture places to those on its color map, whose first row is the top one. */
  Matrix3x2fc placing() {
    return moved;
  }

  Fields read() {
    String mode = text(Assimp.AI_MATKEY_GLTF_ALPHAMODE);
    boolean gltf = !mode.isEmpty();
    String normal = texture(Assimp.aiTextureType_NORMALS);
    String emissive = texture(Assimp.aiTextureType_EMISSIVE);
    String packed = gltf ? texture(Assimp.aiTextureType_DIFFUSE_ROUGHNESS) : "";
    String colorMap = texture(Assimp.aiTextureType_DIFFUSE, Assimp.aiTextureType_BASE_COLOR);
    boolean unnamed = text(Assimp.AI_MATKEY_NAME).equals("DefaultMaterial");
    // Only glTF gives its colors in linear light, and means them to tint its textures.
    UnaryOperator<Vec3> encoded = color -> gltf ? Colors.encoded(color) : color;
    Vec3 color =
        !gltf && (unnamed || !colorMap.isEmpty())
            ? Vec3.ONE
            : encoded.apply(color(Assimp.AI_MATKEY_COLOR_DIFFUSE, Vec3.ONE));
    double opacity = Math.clamp(number(Assimp.AI_MATKEY_OPACITY, 1), 0, 1);
    boolean masked =
        mode.equals("MASK")
            || (!gltf
                && Assimp.aiGetMaterialTextureCount(material, Assimp.aiTextureType_OPACITY) > 0);
    // A highlight's exponent stands in where there is no roughness.
    double roughness = Math.pow(2 / (Math.max(number(Assimp.AI_MATKEY_SHININESS, 0), 0) + 2), 0.25);
    boolean glossy = !Double.isNaN(number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR, Double.NaN));
    return Fields.of("color", color)
        .with("colorMap", Value.of(colorMap))
        .with(
            "alphaMode",
            Value.of(
                masked
                    ? "cutout"
                    : mode.equals("BLEND") || (!gltf && opacity < 1) ? "blend" : "opaque"))
        .with("opacity", Value.of(opacity))
        .with("cutoff", Value.of(number(Assimp.AI_MATKEY_GLTF_ALPHACUTOFF, 0.5)))
        .with("metallic", Value.of(glossy ? 0 : number(Assimp.AI_MATKEY_METALLIC_FACTOR, 0)))
        .with(
            "roughness",
            Value.of(
                glossy
                    ? 1 - number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR, 0)
                    : gltf ? number(Assimp.AI_MATKEY_ROUGHNESS_FACTOR, 1) : roughness))
        .with("roughnessMap", Value.of(packed))
        .with("normalMap", Value.of(normal))
        .with(
            "emissive",
            !gltf && !emissive.isEmpty()
                ? Vec3.ONE
                : encoded.apply(color(Assimp.AI_MATKEY_COLOR_EMISSIVE, Vec3.ZERO)))
        .with("emissiveStrength", Value.of(number(Assimp.AI_MATKEY_EMISSIVE_INTENSITY, 1)))
        .with("emissiveMap", Value.of(emissive))
        .with(
            "wrap",
            Value.of(
                wrap[0] == Assimp.aiTextureMapMode_Clamp
                    ? "clamp"
                    : wrap[0] == Assimp.aiTextureMapMode_Mirror ? "mirror" : "repeat"))
        .with("doubleSided", Value.of(!gltf || number(Assimp.AI_MATKEY_TWOSIDED, 0) != 0));
  }

  /** The project path of the first of some kinds of texture that it has, or empty. */
  private String texture(int... kinds) {
    try (AIString name = AIString.calloc()) {
      for (int kind : kinds) {
        if (Assimp.aiGetMaterialTexture(
                material, kind, 0, name, null, channel, null, null, wrap, null)
            == Assimp.aiReturn_SUCCESS) {
          moved = placing(kind);
          return locate(name.dataString());
        }
      }
      return "";
    }
  }

  private Matrix3x2f placing(int kind) {
    float[] stated = {0, 0, 1, 1, 0};
    Assimp.aiGetMaterialFloatArray(
        material, Assimp._AI_MATKEY_UVTRANSFORM_BASE, kind, 0, stated, new int[] {stated.length});
    float scaleU = stated[2];
    float scaleV = stated[3];
    if (text(Assimp.AI_MATKEY_GLTF_ALPHAMODE).isEmpty()) {
      return new Matrix3x2f().translate(stated[0], 1 - stated[1]).scale(scaleU, -scaleV);
    }
    // Assimp restates glTF's offset for a turn about the image's middle, and then applies that
    // wrongly. This takes the file's own offset back out.
    float sin = (float) Math.sin(-stated[4]);
    float cos = (float) Math.cos(stated[4]);
    return new Matrix3x2f()
        .translate(
            stated[0] - scaleU * (sin - cos + 1) / 2,
            scaleV * (sin + cos - 1) / 2 + 1 - scaleV - stated[1])
        .rotate(stated[4])
        .scale(scaleU, scaleV)
        .translate(0, 1)
        .scale(1, -1);
  }

  private String locate(String name) {
    String slashed = name.replace('\\', '/');
    List<AITexture> embedded = ModelReader.each(scene.mTextures(), AITexture::create);
    for (int i = 0; i < embedded.size(); i++) {
      if (name.equals("*" + i)
          || Ids.last(embedded.get(i).mFilename().dataString().replace('\\', '/'))
              .equals(Ids.last(slashed))) {
        return model + Model.IMAGE_SEPARATOR + i;
      }
    }
    String folder = Ids.owner(model);
    String stated =
        slashed.startsWith("/") || slashed.contains(":")
            ? null
            : files.inside(Ids.join(folder, slashed));
    // Exporters leave in the artist's own path, or write a URI; the file then lies beside the
    // model.
    return Stream.of(
            stated,
            files.inside(Ids.join(folder, ProjectFiles.unescaped(slashed))),
            files.inside(Ids.join(folder, Ids.last(slashed))))
        .flatMap(Stream::ofNullable)
        .filter(files::exists)
        .findFirst()
        .orElseGet(() -> {
          warnings.accept(
              "the texture "
                  + name
                  + (stated == null ? " lies outside the project" : " is missing"));
          return model + Model.IMAGE_SEPARATOR;
        });
  }

  private String text(String key) {
    try (AIString value = AIString.calloc()) {
      Assimp.aiGetMaterialString(material, key, 0, 0, value);
      return value.dataString();
    }
  }

  private double number(String key, double otherwise) {
    float[] value = new float[1];
    int[] whole = new int[1];
    if (key.equals(Assimp.AI_MATKEY_TWOSIDED)) {
      return Assimp.aiGetMaterialIntegerArray(material, key, 0, 0, whole, new int[] {1})
              == Assimp.aiReturn_SUCCESS
          ? whole[0]
          : otherwise;
    }
    return Assimp.aiGetMaterialFloatArray(material, key, 0, 0, value, new int[] {1})
                == Assimp.aiReturn_SUCCESS
            && Float.isFinite(value[0])
        ? value[0]
        : otherwise;
  }

  private Vec3 color(String key, Vec3 otherwise) {
    try (AIColor4D value = AIColor4D.calloc()) {
      Vec3 found =
          Assimp.aiGetMaterialColor(material, key, 0, 0, value) == Assimp.aiReturn_SUCCESS
              ? new Vec3(value.r(), value.g(), value.b())
              : otherwise;
      return found.isFinite() ? found : otherwise;
    }
  }
}
