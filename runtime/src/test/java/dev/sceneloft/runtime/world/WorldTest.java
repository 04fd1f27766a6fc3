package dev.sceneloft.runtime.world;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.view.DrawList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java API: states, the lifecycle and the order of ticks. */
class WorldTest extends InProject {
  private static final String FAN = "'components': {'Fan': {}}";

  private final List<String> calls = new ArrayList<>();
  private Game game;

  /** Notes every hook as "hook id". */
  private final class Recorder implements Behaviour {
    @Override
    public boolean handles(Hook hook) {
      return true;
    }

    @Override
    public void run(Hook hook, Node node, double dt) {
      calls.add(hook + " " + node.uid());
    }
  }

  private World start(WorldOptions options, String... nodes) {
    game =
        project
            .withFan()
            .scene(nodes)
            .game(options, BehaviourSource.forComponent(TestProject.Fan.TYPE, _ -> new Recorder()));
    return game.world();
  }

  private World start(String... nodes) {
    return start(WorldOptions.defaults(), nodes);
  }

  private static String fan(String id, String more) {
    return "{'id': '" + id + "', " + FAN + more + "}";
  }

  private List<String> frame(World world, Hook... wanted) {
    world.tick(World.STEP);
    List<String> seen =
        calls.stream()
            .filter(call -> Arrays.stream(wanted).anyMatch(hook -> call.startsWith(hook + " ")))
            .map(call -> wanted.length == 1 ? call.substring(call.indexOf(' ') + 1) : call)
            .toList();
    calls.clear();
    return seen;
  }

  @AfterEach
  void stop() {
    if (game != null) {
      game.close();
    }
  }

  @Test
  void parentsComeUpFirstAndChildrenTickFirst() {
    assertThat(frame(start(fan("p", ""), fan("c", ", 'parent': 'p'")), Hook.values()))
        .containsExactly(
            "INIT p",
            "INIT c",
            "BEGIN p",
            "BEGIN c",
            "ENABLE p",
            "ENABLE c",
            "EARLY_TICK c",
            "EARLY_TICK p",
            "TICK c",
            "TICK p",
            "FIXED_TICK c",
            "FIXED_TICK p",
            "POST_PHYSICS c",
            "POST_PHYSICS p",
            "LATE_TICK c",
            "LATE_TICK p");
    game.close();
    assertThat(calls).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLargeTreeComesUpByLevelUnlessThatIsSwitchedOff(boolean serial) {
    World world =
        start(
            new WorldOptions(0, 2, serial, project.root()),
            IntStream.range(0, 128)
                .mapToObj(i -> fan("p" + i, "") + "," + fan("c" + i, ", 'parent': 'p" + i + "'"))
                .toArray(String[]::new));
    assertThat(frame(world, Hook.BEGIN)).hasSize(256).startsWith("p0", serial ? "c0" : "p1");
  }

  @Test
  void dependenciesMakeWavesAndCyclesMakeClusters() {
    World world =
        start(
            fan("last", ", 'after': ['b']"),
            fan("a", ", 'after': ['b', 'first']"),
            fan("b", ", 'parent': 'a', 'after': ['a']"),
            fan("first", ""),
            fan("free", ""));
    assertThat(frame(world, Hook.TICK)).containsExactly("first", "free", "a", "b", "last");
    assertThat(world.takeProfile().waves())
        .containsExactly(
            new Profile.Wave(0, 2, List.of()),
            new Profile.Wave(1, 2, List.of(List.of("a", "b"))),
            new Profile.Wave(2, 1, List.of()));
    world.registerDependency(world.byPath("last"), world.byPath("free"));
    world.makeGlobal(world.byPath("first"));
    assertThat(frame(world, Hook.TICK)).containsExactly("first", "a", "b", "last", "free");
    world.destroyNode(world.byPath("b"));
    assertThat(frame(world, Hook.TICK)).containsExactly("first", "last", "a", "free");
  }

  @Test
  void limboKeepsStateAndDestructionWaitsForTheBoundary() {
    World world =
        start(fan("p", ""), fan("c", ", 'parent': 'p'"), fan("off", ", 'enabled': false"));
    assertThat(frame(world, Hook.INIT)).containsExactly("p", "c");
    Node parent = world.cacheNode(world.byPath("p"));
    assertThat(List.of(parent.state(), parent.type(), world.byPath("c").type()))
        .containsExactly(Node.State.CACHED, Node.Type.ROOT, Node.Type.CHILD);
    assertThat(frame(world, Hook.values())).containsExactly("DISABLE p", "DISABLE c");
    parent.setParent(world.root());
    world.byPath("off").setEnabled(true);
    assertThat(frame(world, Hook.INIT, Hook.ENABLE, Hook.TICK))
        .containsExactly(
            "ENABLE p", "ENABLE c", "INIT off", "ENABLE off", "TICK off", "TICK c", "TICK p");
    world.destroyNode(parent);
    assertThat(calls).isEmpty();
    assertThat(parent.isValid()).isTrue();
    assertThat(frame(world, Hook.DISABLE, Hook.DESTROY, Hook.TICK))
        .containsExactly("DISABLE p", "DISABLE c", "DESTROY p", "DESTROY c", "TICK off");
    assertThat(parent.isValid()).isFalse();
    assertThatThrownBy(parent::position).hasMessageContaining("has been destroyed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lobby-uid", "assets://scenes/lobby.scene.json"})
  void aLoadedSceneTakesTheStageInOneStep(String reference) {
    project.json(
        "scenes/lobby.scene.json",
        "{'uid': 'lobby-uid', 'lighting': {'fogDensity': 0.5}, 'nodes': ["
            + fan("lobby", "")
            + ", {'id': 'desk'}]}");
    World world = start(fan("old", ", 'position': [10, 0, 0]"), fan("kept", ", 'parent': 'old'"));
    world.byPath("kept").setPersistent(true);
    frame(world);
    Node lobby = world.loadNode(reference);
    assertThat(List.of(lobby.state(), lobby.type()))
        .containsExactly(Node.State.LOADING, Node.Type.NULL);
    world.finishLoading();
    assertThat(lobby.state()).isEqualTo(Node.State.CACHED);
    assertThat(world.find("desk")).isNull();
    Node old = world.setRoot(lobby);
    assertThat(List.of(old.state(), lobby.state(), lobby.type()))
        .containsExactly(Node.State.CACHED, Node.State.ROOT, Node.Type.WORLD_ROOT);
    assertThat(frame(world, Hook.DISABLE, Hook.BEGIN, Hook.TICK))
        .containsExactly("DISABLE old", "BEGIN lobby", "TICK kept", "TICK lobby");
    assertThat(lobby.findUid("desk")).isSameAs(world.find("desk"));
    assertThat(world.find("kept").worldPosition().x).isEqualTo(10);
    assertThat(new DrawList(world.snapshot(), Components.builtIn()).lighting().fogDensity())
        .isEqualTo(0.5);
  }

  @Test
  void aLoadThatFailsLeavesTheWorldWhole() {
    World world = start(fan("a", ""));
    Node missing = world.loadNode("scenes/none.scene.json");
    world.finishLoading();
    assertThat(frame(world, Hook.TICK)).containsExactly("a");
    assertThat(missing.isValid()).isFalse();
    assertThat(project.problems()).containsExactly("scenes/none.scene.json: no such file");
  }

  @Test
  void aJavaBehaviourGetsOnlyItsOwnPhasesAndFailsAlone() {
    World world = start(fan("a", ""));
    Node made = world.createNode("Made");
    assertThat(List.of(made.state(), made.type())).containsExactly(Node.State.NULL, Node.Type.NULL);
    made.addBehaviour(
        new Behaviour() {
          @Override
          public void lateTick(Node node, double dt) {
            throw new IllegalStateException("broken");
          }
        });
    world.makeGlobal(made);
    frame(world);
    assertThat(world.schedule.line(Hook.TICK).runners).hasSize(1);
    assertThat(frame(world, Hook.LATE_TICK)).containsExactly("a");
    assertThat(project.problems()).singleElement().asString().contains("broken", "Made");
  }

  @Test
  void aChainOfAHundredThousandRunsAndOneMoreNodeIsNoRebuild() {
    int count = 100_000;
    project.prefab("pair", fan("one", ", 'after': ['two']"), fan("two", ""));
    World world =
        start(
            IntStream.range(0, count)
                .mapToObj(
                    i -> fan("n" + i, i == count - 1 ? "" : ", 'after': ['n" + (i + 1) + "']"))
                .toArray(String[]::new));
    assertThat(frame(world, Hook.TICK))
        .hasSize(count)
        .startsWith("n99999", "n99998")
        .endsWith("n0");
    long before = world.schedule.comparisons();
    world.registerDependency(world.byPath("n0"), world.spawn("pair", world.root()));
    assertThat(frame(world, Hook.TICK)).startsWith("n99999", "two").endsWith("n0", "one");
    assertThat(world.schedule.comparisons() - before).isLessThan(300);
  }

  @Test
  void aTreeTenThousandDeepRuns() {
    project
        .script("step", "function update(node) node.x = 1 end")
        .script(
            "probe",
            """
            function lateUpdate(node)
              local top = find("n1")
              log(node.worldX, #top:search("n10000"))
              destroy(top)
            end\
            """);
    project.scene(
        IntStream.rangeClosed(1, 10_000)
            .mapToObj(i ->
                "{'id': 'n"
                    + i
                    + "', 'parent': '"
                    + (i == 1 ? "main" : "n" + (i - 1))
                    + "', "
                    + (i == 10_000 ? running("step", "probe") : running("step"))
                    + "}")
            .toArray(String[]::new));
    assertThat(
            project.play(
                2, WorldOptions.defaults(), world -> assertThat(world.snapshot().size()).isOne()))
        .containsExactly("10000\t1");
  }
}
