package dev.sceneloft.workspace.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetLoader;
import dev.sceneloft.runtime.asset.AssetPlugin;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.task.Progress;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A file type that a plugin adds is checked and exported as the built-in ones are. */
class PluginAssetsTest extends InProject {
  private record Playlist(List<String> files) {}

  private static final class PlaylistLoader implements AssetLoader.WithDependencies<Playlist> {
    @Override
    public Class<Playlist> type() {
      return Playlist.class;
    }

    @Override
    public boolean accepts(String path) {
      return path.endsWith(".playlist");
    }

    @Override
    public Playlist load(Project project, String path) {
      List<String> files = project.readText(path).lines().toList();
      if (files.isEmpty()) {
        throw new BadInput(path, 0, "it lists nothing");
      }
      return new Playlist(files);
    }

    @Override
    public List<String> dependencies(Playlist asset) {
      return asset.files();
    }
  }

  private Project open() {
    AssetPlugin plugin = () -> List.of(new PlaylistLoader());
    return Project.open(project.root(), Components.builtIn().with(plugin));
  }

  @Test
  void checkReportsItsLoadersError() {
    project.scene().file("empty.playlist", "");
    assertThat(Checker.check(open(), List.of()))
        .map(Message::describe)
        .singleElement()
        .asString()
        .contains("empty.playlist", "it lists nothing");
    assertThat(Checker.check(project.open(), List.of())).isEmpty();
  }

  @Test
  void anExportShipsItAndWhatItNeeds() {
    project
        .scene()
        .file(".gitignore", "private/\n")
        .file("a.playlist", "private/used.wav")
        .file("private/used.wav", "")
        .file("private/spare.wav", "");
    assertThat(Manifest.of(open(), Manifest.Unsaved.NONE, new Progress()).paths())
        .containsExactlyInAnyOrder(TestProject.SCENE, "a.playlist", "private/used.wav");
  }
}
