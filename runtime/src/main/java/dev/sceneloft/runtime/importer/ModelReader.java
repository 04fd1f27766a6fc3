package dev.sceneloft.runtime.importer;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Joint;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Kind;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;

/** Turns what Assimp makes of a file into a model. */
final class ModelReader {
  private static final int STEPS =
      Assimp.aiProcess_Triangulate
          | Assimp.aiProcess_JoinIdenticalVertices
          | Assimp.aiProcess_GenSmoothNormals
          | Assimp.aiProcess_LimitBoneWeights
          | Assimp.aiProcess_SortByPType;

  /** Where a file has no normals, a sharper edge than this stays sharp, in degrees. */
  private static final float SMOOTH_UP_TO = 50;

  private final AIScene scene;
  private final String path;
  private final ProjectFiles files;
  private final SequencedSet<String> warnings = new LinkedHashSet<>();
  private final List<AINode> nodes = new ArrayList<>();
  private final List<Integer> parents = new ArrayList<>();
  private final Map<String, Integer> byName = new HashMap<>();

  private ModelReader(AIScene scene, String path, ProjectFiles files) {
    this.scene = scene;
    this.path = path;
    this.files = files;
  }

  static Model read(Path root, String path) {
    AIPropertyStore settings = requireNonNull(Assimp.aiCreatePropertyStore());
    Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, 1);
    Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    Assimp.aiSetImportPropertyFloat(
        settings, Assimp.AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, SMOOTH_UP_TO);
    try (ProjectFiles files = new ProjectFiles(root)) {
      if (Kind.Asset.hasSuffix(path, ".gltf .glb .fbx")) {
        files.restate(path);
      }
      AIScene scene = Assimp.aiImportFileExWithProperties(path, STEPS, files.system, settings);
      try {
        if (scene == null || scene.mRootNode() == null) {
          throw new BadInput(
              files.refused.isEmpty()
                  ? String.valueOf(Assimp.aiGetErrorString()).strip()
                  : "it needs "
                      + files.refused.iterator().next()
                      + ", which lies outside the project");
        }
        return new ModelReader(scene, path, files).build();
      } finally {
        Assimp.aiReleaseImport(scene);
      }
    } finally {
      Assimp.aiReleasePropertyStore(settings);
    }
  }

  static <T> List<T> each(@Nullable PointerBuffer pointers, LongFunction<T> struct) {
    return pointers == null
        ? List.of()
        : IntStream.range(0, pointers.remaining())
            .mapToObj(i -> struct.apply(pointers.get(i)))
            .toList();
  }

  static Matrix4f matrix(AIMatrix4x4 rows) {
    return new Matrix4f().setTransposedFromAddress(rows.address());
  }

  private Model build() {
    listNodes();
    List<MaterialReader> readers =
        each(scene.mMaterials(), AIMaterial::create).stream()
            .map(material -> new MaterialReader(scene, material, path, files, warnings::add))
            .toList();
    List<String> materials =
        readers.stream().map(reader -> JsonWriter.inline(reader.read())).toList();
    List<AIMesh> meshes = each(scene.mMeshes(), AIMesh::create);
    boolean linear = !path.toLowerCase(Locale.ROOT).endsWith(".obj");
    List<Model.Part> parts =
        meshes.stream()
            .map(mesh -> PartReader.read(mesh, readers.get(mesh.mMaterialIndex()), linear, byName))
            .toList();
    List<Model.Member> members = members(parts);
    if (members.stream().allMatch(member -> member.parts().isEmpty())) {
      throw new BadInput(
          "it has no triangles"
              + (parts.isEmpty()
                  ? path.toLowerCase(Locale.ROOT).endsWith(".obj")
                      ? ", or is not saved as UTF-8"
                      : ""
                  : ", only points or lines, which are not drawn"));
    }
    if (parts.stream().anyMatch(part -> part.geometry().indices().length == 0)) {
      warnings.add("its points and lines are not drawn");
    }
    if (meshes.stream().anyMatch(mesh -> mesh.mNumAnimMeshes() > 0)) {
      warnings.add("its morph targets are not used");
    }
    files.refused.forEach(name -> warnings.add(name + " lies outside the project"));
    files.asked.stream()
        .filter(file -> file.endsWith(".mtl"))
        .findFirst()
        .filter(_ ->
            List.copyOf(files.asked).stream()
                .noneMatch(file -> file.endsWith(".mtl") && files.exists(file)))
        .ifPresent(file -> warnings.add("its materials, in " + file + ", are missing"));
    Set<String> taken = new HashSet<>();
    List<Clip> clips =
        each(scene.mAnimations(), AIAnimation::create).stream()
            .map(animation ->
                ClipReader.read(
                    animation,
                    unique(animation.mName().dataString(), "clip", taken),
                    byName,
                    members))
            .toList();
    return new Model(
        members,
        materials,
        each(scene.mTextures(), AITexture::create).stream().map(ModelReader::bytes).toList(),
        clips,
        List.copyOf(files.asked),
        List.copyOf(warnings));
  }

  /** Breadth first, which puts parents first. */
  private void listNodes() {
    nodes.add(requireNonNull(scene.mRootNode()));
    parents.add(-1);
    for (int i = 0; i < nodes.size(); i++) {
      byName.putIfAbsent(nodes.get(i).mName().dataString(), i);
      List<AINode> children = each(nodes.get(i).mChildren(), AINode::create);
      nodes.addAll(children);
      parents.addAll(Collections.nCopies(children.size(), i));
    }
  }

  private List<Model.Member> members(List<Model.Part> parts) {
    List<Model.Member> members = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < nodes.size(); i++) {
      AINode node = nodes.get(i);
      // An OBJ file's top node is named after the file, which may be renamed.
      String name =
          i == 0 && path.endsWith(node.mName().dataString())
              ? ""
              : files.names.original(node.mName().dataString());
      Matrix4f local =
          i == 0
              ? toMetresAndYUp().mul(matrix(node.mTransformation()))
              : matrix(node.mTransformation());
      if (!local.isFinite()) {
        throw new BadInput("the node \"" + name + "\" is not at a finite place");
      }
      IntBuffer own = node.mMeshes();
      String id = unique(name.replace('/', '_'), "node", taken);
      members.add(
          new Model.Member(
              id,
              name.isEmpty() ? id : name,
              parents.get(i),
              Joint.of(local),
              own == null
                  ? List.of()
                  : IntStream.range(0, own.remaining())
                      .mapToObj(k -> parts.get(own.get(k)))
                      .filter(part -> part.geometry().indices().length > 0)
                      .toList()));
    }
    return members;
  }

  /** An FBX file states its own axes, and its unit in centimetres. */
  private Matrix4f toMetresAndYUp() {
    Map<String, Double> facts = new HashMap<>();
    AIMetaData data = scene.mMetaData();
    for (int i = 0; data != null && i < data.mNumProperties(); i++) {
      ByteBuffer value = data.mValues().get(i).mData(Double.BYTES);
      String key = data.mKeys().get(i).dataString();
      switch (data.mValues().get(i).mType()) {
        case Assimp.AI_INT32 -> facts.put(key, (double) value.getInt(0));
        case Assimp.AI_FLOAT -> facts.put(key, (double) value.getFloat(0));
        case Assimp.AI_DOUBLE -> facts.put(key, value.getDouble(0));
        default -> {}
      }
    }
    Matrix3f axes = new Matrix3f().zero();
    List<String> names = List.of("CoordAxis", "UpAxis", "FrontAxis");
    for (int row = 0; row < 3; row++) {
      axes.set(
          Math.clamp(facts.getOrDefault(names.get(row), (double) row).intValue(), 0, 2),
          row,
          facts.getOrDefault(names.get(row) + "Sign", 1.0).floatValue());
    }
    return new Matrix4f(axes.determinant() == 0 ? axes.identity() : axes)
        .scale((float) (facts.getOrDefault("UnitScaleFactor", 100.0) / 100));
  }

  private static String unique(String name, String otherwise, Set<String> taken) {
    String stem = name.isEmpty() ? otherwise : name;
    String free = stem;
    for (int number = 2; !taken.add(free); number++) {
      free = stem + " " + number;
    }
    return free;
  }

  /** Our formats embed whole image files, never bare pixels. */
  private static byte[] bytes(AITexture texture) {
    byte[] file = new byte[texture.mHeight() == 0 ? texture.mWidth() : 0];
    if (file.length > 0) {
      texture.pcDataCompressed().get(file);
    }
    return file;
  }
}
