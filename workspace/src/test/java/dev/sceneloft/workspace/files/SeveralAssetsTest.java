package dev.sceneloft.workspace.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.Step;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SeveralAssetsTest extends InWorkspace {
  private static final String BOX = "prefabs/box.prefab.json";
  private static final String SCRIPT = "scripts/s.lua";

  private List<String> before;

  @BeforeEach
  void begin() {
    project
        .json(BOX, "{'uid': 'u1', 'nodes': [{'id': 'r', 'name': 'Box'}]}")
        .script("s", "-- s")
        .file("kit/deep/note.txt", "hello");
    open("{'id': 'a', 'prefab': '" + BOX + "', " + TestProject.running("s") + "}");
    before = files();
  }

  private List<String> files() {
    settle();
    return project.open().files("");
  }

  @Test
  void severalMoveAsOneStepAndTheirReferencesFollow() {
    workspace.assetEdits().moveInto(List.of(BOX, SCRIPT, "kit/deep"), "kit");
    assertThat(files()).contains("kit/box.prefab.json", "kit/s.lua").doesNotContain(BOX, SCRIPT);
    assertThat(project.read(TestProject.SCENE)).contains("kit/box.prefab.json", "kit/s.lua");
    assertThat(workspace.history().steps())
        .extracting(Step::label)
        .containsExactly("Move 2 Assets");
    run("undo");
    assertThat(files()).isEqualTo(before);
    assertThat(project.read(TestProject.SCENE)).contains(BOX, SCRIPT);
  }

  @Test
  void noneMovesIfTwoWouldShareAPathOrOneIsTaken() {
    project.file("kit/S.lua", "-- other");
    List<String> all = files();
    workspace.assetEdits().moveInto(List.of(BOX, SCRIPT, "kit/S.lua"), "scenes");
    assertThat(files()).isEqualTo(all);
    assertThat(workspace.notices().latest().describe()).contains("two of the files");
    workspace.assetEdits().moveInto(List.of(BOX, SCRIPT), "kit");
    assertThat(files()).isEqualTo(all);
    assertThat(workspace.notices().latest().describe()).contains("kit/S.lua", "there already");
  }

  @Test
  void aMoveThatFailsHalfWayPutsTheOthersBack() {
    workspace.assetEdits().moveInto(List.of(BOX, SCRIPT, "gone.txt"), "kit");
    assertThat(files()).isEqualTo(before);
    assertThat(workspace.notices().latest().describe()).contains("gone.txt");
  }

  @Test
  void severalAreDeletedAsOneStepAndAFolderTakesWhatIsInIt() {
    workspace.assetEdits().trash(List.of("kit/deep/note.txt", "kit", SCRIPT));
    assertThat(files()).containsExactly(BOX, "project.json", TestProject.SCENE);
    run("undo");
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void usesAreFoundOfAnyOfThemButNotAmongThem() {
    List<Message> uses = new ArrayList<>();
    workspace.usages().find(List.of("kit", SCRIPT), uses::addAll);
    settle();
    assertThat(uses).extracting(Message::file).containsExactly(TestProject.SCENE);
    uses.clear();
    workspace.usages().find(List.of("scenes", SCRIPT), uses::addAll);
    settle();
    assertThat(uses).extracting(Message::file).containsExactly("project.json");
  }

  @Test
  void aNumberedNameCountsOn() {
    project.file("kit/wall_07.txt", "").file("kit/wall_08.txt", "");
    List<String> copies = new ArrayList<>();
    workspace.assetEdits().duplicate(List.of("kit/wall_07.txt", "kit/wall_08.txt"), copies::addAll);
    assertThat(files()).containsAll(copies);
    assertThat(copies).containsExactly("kit/wall_09.txt", "kit/wall_10.txt");
  }

  @Test
  void duplicatesGetFreeNamesAndTheirOwnUidsAndUndoTakesThemAway() {
    List<String> copies = new ArrayList<>();
    workspace.assetEdits().duplicate(List.of(BOX, "kit"), copies::addAll);
    assertThat(files()).hasSize(before.size() + 2);
    assertThat(copies).containsExactly("prefabs/box_2.prefab.json", "kit_2");
    assertThat(project.read("kit_2/deep/note.txt")).isEqualTo("hello");
    assertThat(project.read(copies.getFirst())).contains("Box", "uid").doesNotContain("u1");
    assertThat(project.read(TestProject.SCENE)).doesNotContain("box_2");

    workspace.assetEdits().duplicate(List.of(copies.getFirst()), _ -> {});
    assertThat(files()).contains("prefabs/box_3.prefab.json");
    run("undo");
    run("undo");
    assertThat(files()).isEqualTo(before);
    run("redo");
    assertThat(files()).contains("prefabs/box_2.prefab.json", "kit_2/deep/note.txt");
  }
}
