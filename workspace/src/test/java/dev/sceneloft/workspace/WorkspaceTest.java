package dev.sceneloft.workspace;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest extends InWorkspace {
  private static List<Thread> gameThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().matches("sceneloft-(game|wave|watchdog).*"))
        .toList();
  }

  private static void awaitGamesEnded() throws InterruptedException {
    for (Thread thread : gameThreads()) {
      assertThat(thread.join(Duration.ofSeconds(60))).isTrue();
    }
  }

  @AfterEach
  void close() throws InterruptedException {
    workspace.play().stop();
    awaitGamesEnded();
  }

  @Test
  void playStartsFromUnsavedEditsAndStopLeavesEverythingAsItWas() {
    project
        .script(
            "s",
            "function update(node) node.x = node.x + 1 node.name = 'Live' destroy(find('B') or spawn('b')) end")
        .prefab("b", "{'id': 'b'}");
    open("{'id': 'a', " + running("s") + "}", "{'id': 'b', 'name': 'B'}");
    moveA(100);
    Selection selected = Selection.of(workspace.active().tree().slotOf("b"));
    workspace.active().select(selected);
    Tree before = workspace.active().tree();
    workspace.launcher().start();
    awaitFrame(3);
    assertThat(xOfA()).isEqualTo(100 + (double) workspace.play().frame().number());
    assertThat(workspace.active().selection().isEmpty()).isTrue();
    moveA(5);
    workspace.play().stop();
    assertThat(workspace.active().tree()).isSameAs(before);
    assertThat(xOfA()).isEqualTo(100);
    assertThat(workspace.active().selection()).isEqualTo(selected);
    workspace.active().document().undo();
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void stepRunsExactlyOneFrameOfAPausedGame() {
    project.script("s", "function update(node, dt) node.x = dt * 60 == 1 and node.x + 1 or 0 end");
    open("{'id': 'a', " + running("s") + "}");
    workspace.launcher().start();
    workspace.play().step();
    ui.await(() -> xOfA() >= 1);
    // Only a step lasts exactly a sixtieth of a second.
    long frame = workspace.play().frame().number();
    workspace.play().step();
    awaitFrame(frame + 1);
    assertThat(workspace.play().isPaused()).isTrue();
    assertThat(workspace.play().frame().number()).isEqualTo(frame + 1);
  }

  @Test
  void aScriptThatLoopsForEverIsStoppedAtItsLine() {
    project.script("s", "function update()\n  while true do end\nend");
    open("{'id': 'a', 'name': 'Spin', " + running("s") + "}");
    workspace.launcher().start();
    awaitFrame(2);
    assertThat(workspace.console().messages())
        .singleElement()
        .extracting(Message::place, Message::nodeName)
        .containsExactly("scripts/s.lua:2", "Spin");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do keep[#keep + 1] = ('x'):rep(1e6) .. #keep end",
        "for i = 1, 30 do keep[#keep + 1] = ('x'):rep(1e6) .. i end"
      })
  void aScriptThatAllocatesWithoutEndIsStoppedAndTheDocumentIsUnharmed(String body) {
    project
        .script("hog", "keep = {} function update() " + body + " end")
        .script("s", "function update(node) node.x = #{ 1, 2 } + time end");
    open("{'id': 'hog', " + running("hog") + "}", "{'id': 'a', " + running("s") + "}");
    moveA(7);
    String before = project.saved(workspace.active().tree());
    workspace.launcher().start();
    ui.await(() -> workspace.console().count(Message.Level.ERROR) > 0);
    double x = xOfA();
    awaitFrame(workspace.play().frame().number() + 30);
    assertThat(xOfA()).isGreaterThan(x == 7 ? 0 : x);
    workspace.play().stop();
    assertThat(workspace.console().messages())
        .singleElement()
        .extracting(Message::describe)
        .asString()
        .startsWith("scripts/hog.lua")
        .contains("stopped");
    assertThat(project.saved(workspace.active().tree())).isEqualTo(before);
  }

  @Test
  void twoHundredPlaysLeaveNoThreadAndNoMemoryBehind() throws InterruptedException {
    project
        .script(
            "co",
            """
            ballast = ("x"):rep(1e6)
            function start()
              for i = 1, 5 do
                _G["co" .. i] = coroutine.wrap(function() while true do pcall(coroutine.yield) end end)
                _G["co" .. i]()
              end
            end\
            """)
        .script("spin", "function update(node) node.yaw = time end");
    open(
        IntStream.range(0, 200)
            .mapToObj(i -> "{'id': 'n" + i + "', " + running(i == 0 ? "co" : "spin") + "}")
            .toArray(String[]::new));
    long before = 0;
    for (int cycle = 0; cycle < 205; cycle++) {
      workspace.launcher().start();
      awaitFrame(1);
      workspace.play().stop();
      before = cycle == 4 ? settledHeap() : before;
    }
    // A coroutine left alive would keep its game's megabyte, 200 in all.
    assertThat(settledHeap() - before).isLessThan(10_000_000);
    assertThat(gameThreads()).isEmpty();
    assertThat(workspace.console().messages()).isEmpty();
  }

  private static long settledHeap() throws InterruptedException {
    awaitGamesEnded();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  @Test
  void aSaveThatFailsIsShownAndLeavesTheDocumentDirty() throws IOException {
    open("{'id': 'a'}");
    moveA(1);
    // A file where the folder should be fails for every user, root included.
    Path folder = project.root().resolve("scenes");
    Path aside = Files.move(folder, project.root().resolve("aside"));
    Files.createFile(folder);
    workspace
        .saver()
        .save(
            workspace.active().document(),
            TestProject.SCENE,
            () -> {
              throw new AssertionError("it went on as if saved");
            });
    settle();
    assertThat(workspace.notices().latest().describe())
        .startsWith("scenes/main.scene.json: cannot be saved");
    assertThat(workspace.active().document().isDirty()).isTrue();
    Files.delete(folder);
    Files.move(aside, folder);
    look();
    workspace.saver().save(workspace.active().document(), TestProject.SCENE, () -> {});
    moveA(2);
    settle();
    assertThat(project.read(TestProject.SCENE)).contains("[1, 0, 0]", "\"uid\"");
    assertThat(workspace.active().document().isDirty()).isTrue();
    workspace.active().document().undo();
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void aBrokenFileLeavesTheOpenDocument() {
    project.nodes("broken.scene.json", "{'id': 'a'}", "{'id': 'a'}");
    open("{'id': 'a'}");
    Document before = workspace.active().document();
    show("broken.scene.json");
    assertThat(workspace.active().document()).isSameAs(before);
    assertThat(workspace.notices().latest().text()).contains("duplicate id");
    assertThat(workspace.active().isEditable()).isTrue();
  }

  @Test
  void aPrefabNeverReplacesAFileWhateverItsNodeIsCalled() {
    project.prefab("Evil_Name", "{'id': 'kept'}");
    open("{'id': 'a', 'name': '../Evil: name'}");
    workspace.prefabs().save(workspace.active().tree().slotOf("a"), Prefabs.FOLDER);
    settle();
    assertThat(workspace.assets().files(SceneFile.PREFAB_SUFFIX))
        .containsExactly("prefabs/Evil_Name.prefab.json", "prefabs/evil_name_2.prefab.json");
  }

  @Test
  void droppingToTheFloorLeavesLockedNodes() {
    open("{'id': 'a', 'position': [0, 5, 0]}", "{'id': 'b', 'position': [3, 5, 0]}");

    workspace.active().document().setMarks(HiddenAndLocked.NONE.togglingLocked(nodes("a")));
    workspace.active().select(nodes("a", "b"));
    run("dropToFloor");
    assertThat(List.of(value("a", List.of(Keys.POSITION)), value("b", List.of(Keys.POSITION))))
        .containsExactly(new Vec3(0, 5, 0), new Vec3(3, 0, 0));
  }
}
