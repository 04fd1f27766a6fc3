package dev.sceneloft.runtime.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.AssetStore;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

class ImportTest extends InProject {
  private static final String AS_MESH = "{'id': 'm', 'components': {'Mesh': {'model': '%s'}}}";

  private Bounds bounds(Tree tree) {
    return new DrawList(
            tree, ViewOverrides.PLAIN, AssetCache.of(project.open(), project.messages::add))
        .bounds();
  }

  @Test
  void aModelIsTheSameAsOneMeshAndAsAnInstance() {
    new TestMedia(project)
        .model(
            "m/ä b.gltf",
            "{'name': 'Base', 'scale': [2, 2, 2], 'children': [1]}, {'name': 'Tile', 'translation': [1, 3, 0], 'mesh': 0}");
    for (String node : List.of(AS_MESH, "{'id': 'm', 'prefab': '%s'}")) {
      Bounds bounds = bounds(project.scene(node.formatted("m/ä b.gltf")).load());
      assertThat(
              List.of(
                  bounds.across(0, 0),
                  bounds.across(0, 1),
                  bounds.across(1, 1),
                  bounds.across(2, 0)))
          .containsExactly(0.0, 4.0, 6.0, -2.0);
    }
    assertThat(project.messages).isEmpty();
  }

  @Test
  void overridesOutlastAnImportThatAddsAndReordersNodes() {
    TestMedia media = new TestMedia(project).model("a.gltf", TestMedia.TILE);
    project.scene(
        "{'id': 'm', 'prefab': 'a.gltf', 'overrides': {'Tile': {'position': [5, 0, 0]}}}");
    assertThat(bounds(project.load()).across(0, 1)).isEqualTo(6);
    media.model(
        "a.gltf",
        "{'name': 'Base', 'children': [1, 2]}, {'name': 'New', 'mesh': 0}, {'name': 'Tile', 'mesh': 0}");
    Bounds bounds = bounds(project.load());
    assertThat(List.of(bounds.across(0, 0), bounds.across(0, 1))).containsExactly(-1.0, 6.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gltf2", "fbx", "fbxa"})
  void clipsAndSkinsTellTwinsApart(String format) throws IOException {
    new TestMedia(project)
        .model(
            "a.gltf",
            "{'name': 'Base', 'children': [3, 1, 2]}, {'name': 'BoneB'}, {'name': 'Tile', 'mesh': 1, 'skin': 0}, {'name': 'BoneA'}");
    String path = format.equals("gltf2") ? "a.gltf" : "a.fbx";
    Path file = project.root().resolve(path);
    if (path.endsWith(".fbx")) {
      // Assimp's own reader needs the plain form.
      byte[] plain =
          PlainGltf.apply(project.open().readBytes("a.gltf"), new TwinNames(), _ -> new byte[0]);
      AIScene scene =
          Assimp.aiImportFile(project.file("a.gltf", plain).root().resolve("a.gltf").toString(), 0);
      Assimp.aiExportScene(scene, format, file.toString(), 0);
      Assimp.aiReleaseImport(scene);
    }
    Files.writeString(
        file, Files.readString(file, ISO_8859_1).replace("BoneB", "BoneA"), ISO_8859_1);
    Model model = project.open().assets().get(Model.class, path);
    List<String> ids = model.nodes().stream().map(Model.Member::id).toList();
    assertThat(model.nodes()).filteredOn(node -> node.name().equals("BoneA")).hasSize(2);
    assertThat(model.clips().getFirst().tracks())
        .map(track -> ids.get(track.node()))
        .containsExactly("BoneA 2");
    assertThat(model.nodes().get(ids.indexOf("Tile")).parts().getFirst().skin().nodes())
        .containsExactly(ids.indexOf("BoneA 2"));
  }

  @Test
  void anObjFileKeepsItsMaterialsAndNoticesAChangeToThem() {
    project
        .file(
            "two.obj",
            "mtllib two.mtl\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 2 0\r\nusemtl a\r\nf 1 2 3\r\nusemtl b\r\nf 3 2 1\r\n")
        .file("two.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0\nd 0.5\n");
    AssetStore media = project.open().assets();
    assertThat(media.get(Model.class, "two.obj").materials())
        .anyMatch(text -> text.contains("[1, 0, 0]"))
        .anyMatch(text -> text.contains("blend"));
    project.file("two.mtl", "newmtl a\nKd 0 0 1\nnewmtl b\n");
    assertThat(media.refresh(List.of("two.mtl"))).isTrue();
    assertThat(media.get(Model.class, "two.obj").materials())
        .anyMatch(text -> text.contains("[0, 0, 1]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.glb | glTF and no more | a.glb: cannot be imported",
        "a.fbx | '' | a.fbx: cannot be imported",
        "a.obj | v 0 0 0\\nv 1 0 0\\nv 0 1 0\\n | it has no triangles"
      })
  void aBrokenModelIsAPlaceholderWithAMessage(String path, String content, String message) {
    project.file(path, content.translateEscapes()).scene(AS_MESH.formatted(path));
    assertThat(bounds(project.load()).across(1, 1)).isEqualTo(0.5);
    assertThat(project.problems()).singleElement().asString().contains(message);
  }

  @ParameterizedTest
  @CsvSource({"gone.png, is missing", "../secret.png, lies outside the project"})
  void aTextureThatCannotBeHadIsNamedAndChequered(String image, String why) throws IOException {
    new TestMedia(project)
        .model("a.gltf", TestMedia.TILE, TestMedia.TEXTURED, image)
        .image("../secret.png", 0, 0, 0, 0);
    DrawList scene =
        new DrawList(
            project.scene(AS_MESH.formatted("a.gltf")).load(),
            ViewOverrides.PLAIN,
            AssetCache.of(project.open(), project.messages::add));
    assertThat(scene.images()).containsExactly(Bitmap.MISSING);
    assertThat(project.problems()).anyMatch(line -> line.contains(image + " " + why));
  }

  @Test
  void anInstanceOfABrokenModelIsAPlaceholderThatIsNotSaved() {
    Tree tree = project.file("a.glb", "broken").scene("{'id': 'm', 'prefab': 'a.glb'}").load();
    assertThat(bounds(tree).across(1, 1)).isEqualTo(0.5);
    assertThat(project.problems()).anyMatch(line -> line.contains("a.glb: cannot be imported"));
    assertThat(project.saved(tree)).doesNotContain("Mesh");
  }
}
