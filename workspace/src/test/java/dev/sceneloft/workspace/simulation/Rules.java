package dev.sceneloft.workspace.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What must hold, whatever has been done. */
final class Rules {
  private Rules() {}

  static void nothingWentWrongInside(SimulatedEditor seat) {
    assertThat(seat.faults).as(() -> readOrEmpty(seat.root.resolve(LocalFolder.LOG))).isEmpty();
  }

  /** The fresh project shares nothing with the editor, as there are no static variables. */
  static void whatIsShownAsSavedReopensTheSame(SimulatedEditor seat) {
    Project fresh = Project.open(seat.root, Components.builtIn());
    Workspace workspace = seat.workspace;
    boolean prefabsAreSaved =
        workspace.scenes().all().stream()
            .noneMatch(document -> document.isPrefab() && document.isDirty());
    for (OpenFile<?> file : workspace.openFiles().all()) {
      if (file.path() == null || file.isDirty() || file.clash() != null) {
        continue;
      }
      if (file instanceof Document document) {
        Tree reopened = new SceneLoader(fresh, _ -> {}).load(file.title());
        assertThat(text(fresh, document.tree(), file.title()))
            .as("%s is shown as saved", file.title())
            .isEqualTo(text(fresh, reopened, file.title()));
        if (prefabsAreSaved) {
          assertThat(shown(document.tree()))
              .as("the instances in %s", file.title())
              .isEqualTo(shown(reopened));
        }
      } else {
        assertThat(workOf(file))
            .as("%s is shown as saved", file.title())
            .containsExactly(fresh.readText(file.title()));
      }
    }
  }

  /** The ids of the nodes that have been added to a document since it was saved. */
  static Set<String> unsavedNodes(Document document) {
    Tree saved = document.stored().content().tree();
    return ids(document).stream()
        .filter(id -> !Ids.isPath(id) && saved.slotOf(id) == NodeTable.NONE)
        .collect(Collectors.toSet());
  }

  static List<String> ids(Document document) {
    Tree tree = document.tree();
    return tree.subtree(tree.root()).mapToObj(tree::id).toList();
  }

  /** What a file holds, without the paths and layer names that a project-wide change rewrites. */
  static List<String> workOf(OpenFile<?> file) {
    return switch (file) {
      case Document document -> shown(document.tree());
      case ScriptBuffer buffer -> List.of(buffer.text());
    };
  }

  /** Each node's place among the siblings with the same stated parent, which may be a lost part. */
  private static List<String> shown(Tree tree) {
    Map<List<String>, Integer> places = new HashMap<>();
    return tree.subtree(tree.root())
        .mapToObj(slot -> {
          NodeData node = tree.data(slot);
          List<String> parent =
              List.of(
                  slot == tree.root() ? "" : tree.id(tree.parent(slot)),
                  String.valueOf(node.own().text(Keys.PARENT)));
          return List.of(
                  node.id(),
                  parent,
                  places.merge(parent, 1, Integer::sum),
                  Pose.of(tree, slot),
                  String.valueOf(node.fields().text(Keys.NOTE)),
                  node.scripts().size(),
                  new TreeSet<>(node.components().keys()),
                  Stream.of("MapMesh", "Terrain")
                      .map(type ->
                          node.components().fields(type).get(MapMesh.GEOMETRY)
                                  instanceof Embedded data
                              ? JsonWriter.inline(data).hashCode()
                              : 0)
                      .toList())
              .toString();
        })
        .sorted()
        .toList();
  }

  /** A file that has no uid gets one when it is opened. */
  private static String text(Project project, Tree tree, String path) {
    SceneFile file = Collapse.toFile(tree, path);
    return new String(
        new SceneWriter(project.registry())
            .bytes(new SceneFile(path, file.header().without(Keys.UID), file.entries())),
        UTF_8);
  }

  static Map<String, String> files(Path root) {
    Project project = Project.open(root, Components.builtIn());
    return project.files("").stream().collect(Collectors.toMap(path -> path, project::readText));
  }

  static void noThreadIsLeft(Set<Thread> before) throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!before.contains(thread) && thread.getName().startsWith("sceneloft-")) {
        // The limit only turns a hang into a failure.
        assertThat(thread.join(Duration.ofSeconds(60)))
            .as("%s has ended", thread.getName())
            .isTrue();
      }
    }
  }

  private static String readOrEmpty(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException _) {
      return "";
    }
  }
}
