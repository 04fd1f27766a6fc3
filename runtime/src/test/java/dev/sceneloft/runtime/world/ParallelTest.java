package dev.sceneloft.runtime.world;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Threads never show, and are really used. */
class ParallelTest extends InProject {
  private static final Map<String, String> ISOLATED =
      new TreeMap<>(
          Map.of(
              "drift",
                  "function update(node, dt) node.x = node.x + math.random() node.yaw = node.yaw + dt if math.random() < 0.1 then log(node.uid, node.worldX) end end",
              "chase",
                  "defaults = { other = noderef() } function update(node) if params.other then node:moveTowards(params.other, 0.3) node:lookAt(params.other) end end",
              "copy",
                  "defaults = { other = noderef() } function update(node) node.y = (params.other and params.other.x or 0) + 1 end",
              "keys",
                  "function start(node) local set = {} for i = 1, 6 do set[{}] = i end for _, i in pairs(set) do node.z = node.z / 2 + i end after(0.02, function() log(node.z) end) end",
              "fail",
                  "count = 0 function bump(t) kept = t end function update(node) count = count + 1 if kept then kept.n = kept.n * 2 + 1 end if math.random() < 0.05 then error('oops') end end"));
  private static final Map<String, String> SHARING =
      new TreeMap<>(
          Map.of(
              "push",
                  "defaults = { other = noderef() } function update() if params.other then params.other.x = params.other.x * 0.5 end end",
              "breed",
                  "function update(node) if math.random() < 0.5 then spawn('child', node, nil, node) end end",
              "cull",
                  "defaults = { other = noderef() } function update(node) if params.other and math.random() < 0.3 then destroy(params.other) end end",
              "poke",
                  "shared = { n = 0 } function update() for i, s in ipairs(findScripts('fail')) do if i % 50 == 0 then s.bump(shared) end end shared.n = shared.n % 997 log(shared.n) end",
              "shift",
                  "defaults = { other = noderef() } function update(node) if params.other then pcall(params.other.setParent, params.other, node) node:tickAfter(params.other) end end"));

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void anyMixGivesTheSameStateAndLogOnAnyNumberOfThreads(long seed) {
    Random random = new Random(seed);
    ISOLATED.forEach(project::script);
    SHARING.forEach(project::script);
    int count = 2500;
    String[] nodes = new String[count];
    for (int i = 0; i < count; i++) {
      // Clashes are rare enough to leave long stretches, and common enough to break them.
      List<String> kinds = List.copyOf((random.nextInt(250) == 0 ? SHARING : ISOLATED).keySet());
      String kind = kinds.get(random.nextInt(kinds.size()));
      int other = random.nextInt(12) == 0 ? random.nextInt(count) : random.nextInt(5);
      nodes[i] =
          "{'id': 'n%d', 'position': [%d, 0, 0], 'parent': '%s', 'after': [%s], %s}"
              .formatted(
                  i,
                  random.nextInt(50),
                  i > 5 && random.nextInt(150) == 0 ? "n" + (i - 1) : "main",
                  random.nextInt(200) == 0 ? "'n" + random.nextInt(count) + "'" : "",
                  runningWith(kind, "'other': {'node': 'n" + other + "', 'name': 'child'}"));
    }
    project.prefab("child", "{'id': 'child', " + running("drift", "keys") + "}").scene(nodes);
    List<Object> serial = outcome(1, seed);
    assertThat(serial).hasSizeGreaterThan(count);
    assertThat(outcome(2, seed)).isEqualTo(serial);
    assertThat(outcome(8, seed)).isEqualTo(serial);
  }

  private List<Object> outcome(int threads, long seed) {
    List<Object> outcome = new ArrayList<>();
    project.play(
        8,
        WorldOptions.defaults().withSeed(seed).withThreads(threads),
        world -> {
          Tree tree = world.snapshot();
          tree.subtree(tree.root())
              .forEach(slot -> outcome.add(List.of(tree.id(slot), Pose.of(tree, slot))));
        });
    outcome.addAll(project.messages);
    return outcome;
  }

  @Test
  void isolatedScriptsRunOnSeveralThreadsAndOthersOnTheGameThread() {
    Map<String, Set<Thread>> threads = new ConcurrentHashMap<>();
    // It shares a slice with the script on its node, and so shows where that ran.
    Behaviour witness =
        new Behaviour() {
          @Override
          public void tick(Node node, double dt) {
            threads
                .computeIfAbsent(node.name(), _ -> ConcurrentHashMap.newKeySet())
                .add(Thread.currentThread());
          }

          @Override
          public Reach reach() {
            return new Reach(null, false, false, List.of());
          }
        };
    project
        .withFan()
        .script("chase", ISOLATED.get("chase"))
        .script("push", SHARING.get("push"))
        .scene(
            IntStream.range(0, 1000)
                .mapToObj(i -> i < 500 ? "chase" : "push")
                .map(kind ->
                    "{'id': '"
                        + Ids.random()
                        + "', 'name': '"
                        + kind
                        + "', 'components': {'Fan': {}}, "
                        + runningWith(kind, "'other': {'node': 'main'}")
                        + "}")
                .toArray(String[]::new));
    try (Game game =
        project.game(
            WorldOptions.defaults().withThreads(4),
            BehaviourSource.forComponent(TestProject.Fan.TYPE, _ -> witness))) {
      game.world().tick(World.STEP);
    }
    assertThat(threads.get("chase")).hasSize(4).doesNotContain(Thread.currentThread());
    assertThat(threads.get("push")).contains(Thread.currentThread());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '`',
      nullValues = "isolated",
      textBlock =
          """
          node.pos = node.pos + dirTo(node, params.target) * params.speed ==> isolated
          local d = params.target.pos - node.pos d.y = 0 node:turnTowards(d, dt) ==> isolated
          local points = { vec3(), vec3(1) } i = (i or 0) % #points + 1 moveTowards(node, points[i], 1) ==> isolated
          node:getcomponent("PointLight").intensity = params.target:getcomponent("PointLight").range ==> isolated
          local function turn(n) n.yaw = 1 end turn(node) log(params.target.name, input.key("w")) ==> isolated
          every(1, function() node.x = 1 end) table.insert(list, string.format("%d", 1)) ==> isolated
          params.target.x = 1 ==> may change another node
          params.target:getcomponent("PointLight").range = 1 ==> may change another node
          local function turn(n) n.yaw = 1 end turn(node) turn(params.target) ==> may change another node
          local box = { params.target } for _, n in ipairs(box) do n:lookAt(node) end ==> may change another node
          for _, n in pairs(params) do n.x = 1 end ==> may change another node
          if kept then kept.x = 1 end kept = params.target ==> may change another node
          local n = node local function swap() n = params.target end swap() n.x = 1 ==> may change another node
          pcall(function(...) local n = select(2, ...) n.x = 1 end, 1, params.target) ==> may change another node
          local n = dt > 1 and node or params.target n.x = 1 ==> may change another node
          local move = moveTowards move(params.target, node, 1) ==> may change another node
          pcall(moveTowards, params.target, node, 1) ==> cannot be followed
          setmetatable({}, { __newindex = params.target }).x = 1 ==> may change another node
          local look = node.lookAt look(params.target, node) ==> without calling it
          local key = "par" .. "ent" node[key].x = 1 ==> computed key
          log(node.parent.x) ==> parent
          node.name = "x" ==> name
          find("A") ==> uses find
          require("lib") ==> uses require
          _G.find("A") ==> uses _G
          local env = _ENV ==> uses _ENV
          game.timeScale = 2 ==> uses game
          """)
  void onlyWhatIsProvenIsolatedRunsInParallel(String body, String why) {
    project.script(
        "s",
        "defaults = { target = noderef(), speed = 1 }\nfunction update(node, dt) " + body + " end");
    String verdict = ScriptInfo.inspect(project.open(), "scripts/s.lua").whySerial();
    if (why == null) {
      assertThat(verdict).isNull();
    } else {
      assertThat(verdict).contains(why);
    }
  }
}
