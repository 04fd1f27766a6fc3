package dev.sceneloft.runtime.script;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.input.InputQueue;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What scripts see as frames go by. */
class LuaFramesTest extends InProject {
  private static final String COUNT = "frame = 0 function earlyUpdate() frame = frame + 1 end\n";

  private List<String> play(String source, int frames) {
    List<String> log =
        project
            .scene("{'id': 'a', 'name': 'A', " + running("s") + "}")
            .script("s", COUNT + source)
            .play(frames);
    assertThat(project.problems()).isEmpty();
    return log;
  }

  @Test
  void timersFireAfterUpdateAtTheirTime() {
    assertThat(
            play(
                """
                function start()
                  after(0.05, function() log("after", frame, time) end)
                  after(0.05, function() log("cancelled") end):cancel()
                  local beat
                  beat = every(2 / 60, function() log("every", frame) if frame > 4 then beat:cancel() end end)
                  tween(2 / 60, function(t) log("tween", t) end, "in")
                end
                function update() if frame == 4 then log("update") end end
                function lateUpdate() if frame == 4 then log("late") end end
                """,
                9))
        .containsExactly(
            "tween\t0",
            "tween\t0.25",
            "every\t3",
            "tween\t1",
            "update",
            "after\t4\t0.05",
            "late",
            "every\t5");
  }

  @Test
  void timersEndWithTheirScript() {
    assertThat(
            play(
                "every(0, function() log(frame) end) function lateUpdate() if frame == 2 then destroy(node) end end",
                5))
        .containsExactly("1", "2");
  }

  @Test
  void theTimeScaleSlowsTimeAndFixedSteps() {
    assertThat(
            play(
                "function start() game.timeScale = 0.5 end function fixedUpdate(_, step) log(frame, step == dt, 60 * dt, 120 * time) end",
                5))
        .containsExactly("1\ttrue\t1\t0", "2\ttrue\t1\t2", "4\ttrue\t1\t4");
  }

  @Test
  void aHookAssignedLaterIsCalled() {
    assertThat(
            play(
                "function update() if frame == 2 then lateUpdate = function() log(frame) end update = nil end end",
                3))
        .containsExactly("2", "3");
  }

  @Test
  void messagesReachTheGamesOwnHandlersAsCopies() {
    assertThat(
            play(
                """
                function start()
                  local sent = {n = 1}
                  net.send("hit", sent, node)
                  sent.n = 2
                  onRpc("hit", function(sender, data, who) log(frame, sender, data.n, who.name) end)
                end\
                """,
                2))
        .containsExactly("1\t0\t1\tA");
  }

  @Test
  void recordedInputIsReplayed() {
    project
        .scene("{'id': 'a', " + running("s") + "}")
        .script(
            "s",
            """
            function update()
              log(input.key("W"), input.pressed("w"), input.released("w"), input.axis("w", "return"), input.button(1), input.clicked(1), input.scroll(),
                table.concat({input.mouse()}, ","), table.concat({input.mouse_delta()}, ","), table.concat({input.stick("left")}, ","), input.key("pad_a"), dt)
              input.setMouseLocked(true)
              if dt == 1 then warn("over") game.quit() end
            end\
            """)
        .json(
            "in.jsonl",
            """
            {'seed': 9, 'frame': 1, 'down': ['w', 'mouse_right'], 'mouse': [10, 20], 'dt': 0.5}

            {'frame': 2, 'mouse': [13, 19], 'scroll': -2, 'sticks': {'left': [0.5, 1]}, 'down': ['pad_a']}
            {'frame': 3, 'up': ['W'], 'down': ['enter'], 'dt': 1}\
            """);
    Replay replay = Replay.read(project.root().resolve("in.jsonl"));
    try (Game game = project.game()) {
      for (int frame = 1; !game.world().hasQuit(); frame++) {
        game.world().tick(replay.dt(frame, 0.25), replay.input(frame));
      }
      assertThat(game.world().input().isMouseLocked()).isTrue();
    }
    assertThat(replay.seed()).hasValue(9);
    assertThat(project.problems()).containsExactly("scripts/s.lua:5: over (node \"a\")");
    assertThat(project.log())
        .map(line -> line.replace('\t', ' '))
        .containsExactly(
            "true true false -1 true true 0 10,20 0,0 0,0 false 0.5",
            "true false false -1 true false -2 13,19 3,-1 0.5,1 true 0.25",
            "false false true 1 true false 0 13,19 0,0 0.5,1 true 1");
  }

  @Test
  void aTapBetweenTwoFramesIsSeen() {
    InputQueue queue = new InputQueue();
    queue.set("space", true);
    queue.set("space", false);
    Input input = new Input();
    input.advance(queue.drain());
    assertThat(
            List.of(input.wasPressed("space"), input.wasReleased("space"), input.isHeld("space")))
        .containsExactly(true, true, false);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.003, 0.007, 0.05})
  void fixedUpdateSeesEachTapOnceAtAnyFrameRate(double dt) {
    project
        .scene("{'id': 'a', " + running("s") + "}")
        .script(
            "s",
            """
            local downs, ups, turns = 0, 0, 0
            function fixedUpdate()
              if input.pressed("e") then downs = downs + 1 end
              if input.released("e") then ups = ups + 1 end
              turns = turns + input.scroll()
            end
            function lateUpdate() log(downs, ups, turns) end
            """);
    String input =
        IntStream.rangeClosed(1, 60)
            .mapToObj(frame ->
                "{'frame': "
                    + frame
                    + ", 'dt': "
                    + dt
                    + (frame % 11 == 0 ? ", 'down': ['e'], 'up': ['e'], 'scroll': 2}" : "}"))
            .collect(Collectors.joining("\n"));
    assertThat(project.replay(61, input, _ -> {}).getLast()).isEqualTo("5\t5\t10");
  }

  @Test
  void aTapWhileTimeStandsStillIsNotKeptForLater() {
    project
        .scene("{'id': 'a', " + running("s") + "}")
        .script(
            "s",
            COUNT
                + "function lateUpdate() game.timeScale = frame > 3 and 1 or 0 end function fixedUpdate() log(input.pressed('e')) end");
    assertThat(project.replay(6, "{'frame': 3, 'down': ['e']}", _ -> {})).containsOnly("false");
  }

  @Test
  void aTablesFieldIsListedWithItsTable() {
    assertThat(LuaApi.of(Components.builtIn()).completions("game."))
        .map(ApiEntry::usage)
        .contains("game.timeScale");
  }

  @Test
  void gizmosLastOneFrame() {
    project
        .scene("{'id': 'a', " + running("s") + "}")
        .script(
            "s",
            """
            function update()
              gizmo.line(0, 0, 0, 1, 2, 3, 1, 0, 0)
              gizmo.ray(vec3(1), vec3(0, 5, 0), 2, color(0, 0, 1))
              gizmo.point(node)
              gizmo.sphere(0, 0, 0, 2)
            end\
            """)
        .play(
            3,
            WorldOptions.defaults(),
            world -> {
              assertThat(world.debugLines().lines())
                  .hasSize(2 + 3 + 72)
                  .startsWith(
                      new DebugLine(Vec3.ZERO, new Vec3(1, 2, 3), new Vec3(1, 0, 0)),
                      new DebugLine(Vec3.ONE, new Vec3(1, 3, 1), new Vec3(0, 0, 1)));
              assertThat(world.debugLines().lines().getLast().to().toVector().length())
                  .isCloseTo(2, within(1e-9));
            });
  }

  @Test
  void everyKindOfParamArrivesAndWritesToItShow() {
    project
        .prefab("ball", "{'id': 'ball'}")
        .script("hp", "hp = 7")
        .script(
            "s",
            """
            defaults = { n = 1, on = false, word = "a", at = vec3(), tint = color(1, 1, 1), steps = { 1 }, other = { x = 1 },
              who = noderef(), life = scriptref("hp"), lamp = componentref("PointLight"), eye = componentref("Camera"),
              ball = prefabref(), none = prefabref(), route = { noderef() }, wrong = 1 }
            local early = params.n
            function start()
              local names = {}
              for _, stop in ipairs(params.route) do names[#names + 1] = stop.name end
              log(early, params.on, params.word, params.at, params.tint, #params.steps, params.other.x, params.wrong)
              log(params.who.name, params.life.hp, params.lamp.range, params.eye, spawn(params.ball).name, params.none, #params.route, table.concat(names))
              params.n = 6
            end\
            """)
        .scene(
            "{'id': 't', 'name': 'T', 'components': {'PointLight': {}}, " + running("hp") + "}",
            "{'id': 'a', "
                + runningWith(
                    "s",
                    """
                    'n': 5, 'on': true, 'at': [1, 2, 3], 'steps': [4, 5, 6], 'who': {'node': 't'}, 'life': {'node': 't'}, 'lamp': {'node': 't'}, 'eye': {'node': 't'},
                    'ball': 'prefabs/ball.prefab.json', 'route': [{'node': 't'}, {'node': 'lost'}, {'node': 'main'}], 'wrong': 'x'\
                    """)
                + "}");
    assertThat(
            project.play(
                1,
                WorldOptions.defaults(),
                world -> {
                  LuaScripts.showParams(world.byPath("a"));
                  assertThat(world.byPath("a").data().fields().at(Keys.param("scripts/s.lua", "n")))
                      .isEqualTo(Value.of(6));
                }))
        .containsExactly(
            "5\ttrue\ta\tvec3(1, 2, 3)\tcolor(1, 1, 1)\t3\t1\t1",
            "T\t7\t10\tnil\tball\tnil\t3\tTMain");
    assertThat(project.problems())
        .singleElement()
        .asString()
        .contains("\"wrong\" must be a number");
  }

  @Test
  void defaultsAreReadInSourceOrderWithoutPlaying() {
    ScriptInfo info =
        ScriptInfo.inspect(
            project
                .script(
                    "s",
                    """
                    local home = find("Home").worldPos + node.pos * 2
                    spawn("nothing"):getscript("x").boom(input.key("w"))
                    defaults = {
                      zeta = "--", -- Comes first.
                      alpha = scriptref("hp", { required = true }),
                      mid = { 1, 2 },
                    }
                    kind = "reserved"
                    """)
                .open(),
            "scripts/s.lua");
    assertThat(info.params().fields())
        .containsExactly(
            new Field("zeta", new Kind.Text(), Value.of("--"), "Comes first."),
            new Field("alpha", new Kind.Reference(Kind.Target.SCRIPT, "hp", true), Ref.UNWIRED, ""),
            new Field(
                "mid",
                new Kind.ListOf(new Kind.Scalar()),
                Value.list(List.of(Value.of(1), Value.of(2))),
                ""));
    assertThat(info.problems())
        .singleElement()
        .extracting(Message::describe)
        .asString()
        .startsWith("scripts/s.lua:8: the global \"kind\" is reserved");
  }

  @Test
  void completionComesFromTheDeclarations() {
    assertThat(LuaApi.of(Components.builtIn()).completions("input.pr"))
        .extracting(ApiEntry::usage)
        .containsExactly("input.pressed(name)");
    assertThat(LuaApi.of(Components.builtIn()).completions("node:look"))
        .extracting(ApiEntry::usage)
        .containsExactly(":lookAt(place, up?)");
    assertThat(LuaApi.of(Components.builtIn()).completions("findS"))
        .extracting(ApiEntry::name)
        .containsExactly("findScript", "findScripts");
  }

  @Test
  void aHotFunctionReadsAndWritesFieldsAsAColdOneDoes() {
    List<String> log =
        play(
            """
            local function work(of, value)
              of.x = value
              of.y = 2
              return of.x + of.y, of.pos and of.pos.x
            end
            local function tell()
              local seen = {}
              for _, of in ipairs({node, vec3(), {}}) do
                for _, value in ipairs({1.5, "7", 0 / 0, true}) do
                  local _, a, b = pcall(work, of, value)
                  seen[#seen + 1] = tostring(a) .. " " .. tostring(b)
                end
              end
              return table.concat(seen, "; ")
            end
            function update()
              log(tell())
              for i = 1, 20000 do work(node, i) end
            end
            """,
            60);
    assertThat(log.getFirst())
        .startsWith("3.5 1.5; 9 7; ")
        .contains("cannot set x: a transform takes finite numbers");
    assertThat(log).containsOnly(log.getFirst());
  }
}
