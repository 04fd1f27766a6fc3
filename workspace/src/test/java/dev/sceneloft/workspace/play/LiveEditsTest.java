package dev.sceneloft.workspace.play;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.WorldOptions;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.edit.Editing;
import dev.sceneloft.workspace.edit.RandomEdits;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LiveEditsTest extends InWorkspace {
  private static final List<String> SPEED = Keys.param("scripts/s.lua", "speed");

  private void pause() {
    workspace.play().setPaused(true);
    // An edit is only seen once the game has stopped between two frames.
    Value mark = Value.of("at " + System.nanoTime());
    workspace.active().select(nodes("main"));
    Gesture probe = workspace.active().begin("");
    probe.update(ValueEdits.set(nodes("main"), List.of(Keys.NOTE), mark));
    ui.await(() -> mark.equals(value("main", List.of(Keys.NOTE))));
    probe.cancel();
    ui.await(() -> value("main", List.of(Keys.NOTE)) == null);
  }

  private List<PlayChange> stop() {
    workspace.play().stop();
    return workspace.play().playChanges(workspace.active().document());
  }

  @Test
  void editsApplyLiveAndAreOfferedApartFromWhatTheSimulationDid() {
    project.script(
        "s",
        "defaults = { speed = 1 } function update(node) node.y = node.y + 1 node.z = params.speed end");
    open("{'id': 'a', 'components': {'Mesh': {}}, " + running("s") + "}");
    assertThat(problems()).isEmpty();
    workspace.launcher().start();
    awaitFrame(3);
    workspace.active().select(nodes("a"));
    set("a", SPEED, Value.of(5));
    set("a", Keys.component("Mesh", "glow"), Value.of(2));
    workspace
        .active()
        .edit(
            "",
            ValueEdits.change(nodes("a"), List.of(Keys.POSITION), old -> ((Vec3) old).with(0, 8)));
    workspace
        .active()
        .edit("", ValueEdits.setInScene(List.of(Keys.LIGHTING, "fogDensity"), Value.of(0.5)));
    ui.await(() ->
        xOfA() == 8
            && workspace.active().tree().pose(nodes("a").lead(), 2) == 5
            && workspace.active().tree().header().has(Keys.LIGHTING));
    workspace.active().edit("", TreeEdits.delete(nodes("a")));
    assertThat(workspace.notices().latest().text()).contains("during Play");

    List<PlayChange> offered = stop();
    assertThat(workspace.active().document().isDirty()).isFalse();
    assertThat(offered)
        .extracting(PlayChange::text)
        .containsExactly(
            "a: speed 1 -> 5",
            "a: Mesh.glow 0 -> 2",
            "a: position [0, 0, 0] -> [8, 0, 0]",
            "The scene: lighting.fogDensity 0 -> 0.5");
    workspace.active().edit("Keep", PlayChange.keep(List.of(offered.get(0), offered.get(2))));
    assertThat(project.saved(workspace.active().tree()))
        .contains("\"speed\": 5", "[8, 0, 0]")
        .doesNotContain("glow", "fog");
    run("undo");
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void aScriptIsSwitchedOffAndOnAndRewiredLive() {
    project.script(
        "s", "defaults = { to = noderef() } function update(node) node.x = params.to.x end");
    open(
        Editing.wired("a", "", "b").replace("{'params'", "{'enabled': false, 'params'"),
        "{'id': 'b', 'position': [1, 0, 0]}",
        "{'id': 'c', 'position': [2, 0, 0]}");
    workspace.launcher().start();
    awaitFrame(1);
    List<String> enabled = List.of(Keys.SCRIPTS, "scripts/s.lua", Keys.ENABLED);
    set("a", enabled, Value.of(true));
    ui.await(() -> xOfA() == 1);
    set("a", enabled, Value.of(false));
    set("a", Keys.param("scripts/s.lua", "to"), Ref.to("c", "c"));
    ui.await(() -> Value.of(false).equals(value("a", enabled)));
    awaitFrame(workspace.play().frame().number() + 3);
    assertThat(xOfA()).isOne();
    set("a", enabled, Value.of(true));
    ui.await(() -> xOfA() != 1);
    assertThat(xOfA()).isEqualTo(2);
  }

  @Test
  void physicsSettlesAPileAndOnlyTheChosenNodesKeepTheirPlaces() {
    String box = "'components': {'RigidBody': {}}}";
    open(
        "{'id': 'floor', 'position': [0, -0.5, 0], 'scale': [20, 1, 20], 'components': {'RigidBody': {'mode': 'static'}}}",
        "{'id': 'pile'}",
        "{'id': 'a', 'parent': 'pile', 'position': [0, 0.9, 0], " + box,
        "{'id': 'b', 'position': [5, 0.9, 0], " + box);
    workspace.active().select(nodes("pile"));
    workspace.launcher().start();
    workspace.play().toggleSettling();
    ui.await(() -> workspace.play().frame().time() > 0.8);
    workspace.active().edit("Keep", PlayChange.keep(stop()));
    assertThat(((Vec3) value("a", List.of(Keys.POSITION))).y()).isCloseTo(0.5, within(0.02));
    assertThat(value("b", List.of(Keys.POSITION))).isEqualTo(new Vec3(5, 0.9, 0));
  }

  @Test
  void aPausedGameIsRewoundToLookAtAndGoesOnFromWhereItWas() {
    project.script(
        "s",
        "defaults = { speed = 0 } function update(node) node.x = node.x + 1 params.speed = node.x end");
    open("{'id': 'a', " + running("s") + "}");
    workspace.launcher().start();
    awaitFrame(20);
    pause();
    double now = xOfA();
    GameFrame earlier = workspace.play().past().get(4);
    workspace.play().rewindTo(earlier);
    moveA(99);
    assertThat(workspace.notices().latest().text()).contains("an earlier frame is read-only");
    assertThat(List.of(Value.of(xOfA()), value("a", SPEED)))
        .containsOnly(Value.of((double) earlier.number()));
    workspace.play().step();
    ui.await(() -> xOfA() > now);
    assertThat(xOfA()).isEqualTo(now + 1);
    assertThat(stop()).isEmpty();
  }

  @Test
  void aRecordedPlayReplaysToTheSameStateInTheEditorAndHeadless() throws IOException {
    project.script(
        "s",
        "function update(node, dt) node.x = node.x + math.random() * dt if input.key('w') then node.y = node.y + dt end end");
    open(
        "{'id': 'a', " + running("s") + "}",
        "{'id': 'b', 'parent': 'a', 'components': {'RigidBody': {}}}");
    workspace.launcher().start();
    awaitFrame(5);
    workspace.play().input(0).set("w", true);
    awaitFrame(15);
    pause();
    List<String> state = RandomEdits.shown(workspace.active().tree());
    assertThat(workspace.active().tree().pose(nodes("a").lead(), 1)).isPositive();
    Path file = project.root().resolve("run.jsonl");
    try (OutputStream out = Files.newOutputStream(file)) {
      workspace.play().recording().write(out);
    }
    stop();
    Replay replay = Replay.read(file);
    try (Game game = project.game(WorldOptions.defaults().withSeed(replay.seed().orElseThrow()))) {
      LongStream.range(0, replay.length()).forEach(_ -> game.tick(replay));
      assertThat(RandomEdits.shown(game.world().snapshot())).isEqualTo(state);
    }
    PlayCommands.replay(workspace.scenes(), workspace.saver(), workspace.launcher(), replay);
    ui.await(
        () -> workspace.play().isPaused() && workspace.play().frame().number() == replay.length());
    assertThat(RandomEdits.shown(workspace.active().tree())).isEqualTo(state);
  }
}
