package dev.sceneloft.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.MergeableFile;
import dev.sceneloft.runtime.format.SideFileCodec;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Encoded;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A plugin that exists only here adds two file types and a component with a side file. */
class AssetPluginTest extends InProject {
  private record Poem(String text) {}

  private record Anthology(List<String> poems) {}

  /** Bulk data. */
  private record Verses(List<String> lines) implements Embedded {
    @Override
    public Fields toJson() {
      return Fields.of("lines", Value.texts(lines));
    }

    @Override
    public String summary() {
      return lines.size() + " lines";
    }
  }

  public static final class VersesCodec implements SideFileCodec {
    @Override
    public String kind() {
      return "verses";
    }

    @Override
    public Class<? extends Embedded> type() {
      return Verses.class;
    }

    @Override
    public Embedded decode(Fields json) {
      return new Verses(json.texts("lines"));
    }
  }

  public record Sign(@Encoded(VersesCodec.class) Value inscription) {
    public Sign() {
      this(Value.of(""));
    }
  }

  private static final class AnthologyLoader implements AssetLoader.WithDependencies<Anthology> {
    @Override
    public Class<Anthology> type() {
      return Anthology.class;
    }

    @Override
    public boolean accepts(String path) {
      return path.endsWith(".book");
    }

    @Override
    public Anthology load(Project project, String path) {
      return new Anthology(project.readText(path).lines().toList());
    }

    @Override
    public List<String> dependencies(Anthology asset) {
      return asset.poems();
    }
  }

  private static final class PoetryPlugin implements AssetPlugin {
    @Override
    public List<ComponentType<?>> components() {
      return List.of(new ComponentType<>(Sign.class));
    }

    @Override
    public List<AssetLoader<?>> assetLoaders() {
      return List.of(
          AssetLoader.of(Poem.class, ".poem", PoetryPlugin::decode), new AnthologyLoader());
    }

    private static Poem decode(byte[] file, String path) {
      if (file.length == 0) {
        throw new BadInput(path, 0, "a poem needs words");
      }
      return new Poem(new String(file, UTF_8));
    }
  }

  private Project open() {
    return Project.open(project.root(), Components.builtIn().with(new PoetryPlugin()));
  }

  @Test
  void aPluginsFileIsReadOnceAndAgainAfterItChanges() {
    project.file("a.poem", "roses");
    AssetStore store = open().assets();
    assertThat(store.typeOf("a.poem")).isEqualTo(Poem.class);
    assertThat(store.get(Poem.class, "a.poem"))
        .isEqualTo(new Poem("roses"))
        .isSameAs(store.get(Poem.class, "a.poem"));

    project.file("a.poem", "violets");
    assertThat(store.refresh(List.of("a.poem"))).isTrue();
    assertThat(store.get(Poem.class, "a.poem")).isEqualTo(new Poem("violets"));
    assertThat(project.open().assets().typeOf("a.poem")).isNull();
  }

  @Test
  void aLoadersErrorIsReportedOnce() {
    project.file("empty.poem", "");
    AssetCache assets = AssetCache.of(open(), project.messages::add);
    assertThat(assets.get(Poem.class, "empty.poem")).isNull();
    assertThat(assets.get(Poem.class, "empty.poem")).isNull();
    assertThat(project.problems())
        .singleElement()
        .asString()
        .contains("empty.poem", "a poem needs words");
  }

  @Test
  void aChangeToADependencyReloadsTheAsset() {
    project.file("a.book", "a.poem").file("a.poem", "roses");
    AssetStore store = open().assets();
    assertThat(store.dependencies("a.book")).containsExactly("a.poem");
    assertThat(store.refresh(List.of("other.poem"))).isFalse();
    project.file("a.poem", "violets");
    assertThat(store.refresh(List.of("a.poem"))).isTrue();
  }

  @Test
  void aPluginsBulkDataIsSavedToASideFileThatCanBeMerged() {
    project.scene(
        "{'id': 's', 'name': 'Post', 'components': {'Sign': {'inscription': {'lines': ['a', 'b']}}}}");
    Project open = open();
    open.save(open.readScene(TestProject.SCENE));

    String side = "verses/main-post-0ecf0b.verses.json";
    assertThat(project.read(TestProject.SCENE)).contains(side).doesNotContain("lines");
    assertThat(Project.stem(side)).isEqualTo("main-post-0ecf0b");
    EmbeddedData data = new EmbeddedData(open.registry());
    Verses verses = new Verses(List.of("a", "b"));
    assertThat(data.in(open().scenes().load(TestProject.SCENE).file()).values())
        .containsExactly(verses);

    MergeableFile mergeable = new MergeableFile(side, open.registry());
    assertThat(mergeable.isMergeable()).isTrue();
    assertThat(data.in(mergeable.parse(open.readBytes(side))).values()).containsExactly(verses);
  }
}
