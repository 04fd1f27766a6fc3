package dev.sceneloft.runtime.script;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The language and its sandbox. */
class LuaLanguageTest extends InProject {

  static Stream<Arguments> referenceResults() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/lua-5.2-results.txt")).stream()
        .skip(1)
        .map(line -> Arguments.of((Object[]) line.split("  ==>  ", -1)));
  }

  private List<String> run(String source) {
    return project
        .scene("{'id': 'a', 'name': 'A', " + running("s") + "}")
        .script("s", source)
        .play(1);
  }

  @ParameterizedTest
  @MethodSource("referenceResults")
  void aChunkGivesWhatTheReferenceLuaGives(String chunk, String expected) {
    List<String> log =
        run(
            """
            local results = table.pack(pcall(load([====[%s]====], "p")))
            for i = 2, results.n do results[i] = tostring(results[i]) end
            log((results[1] and "" or "error ") .. table.concat(results, ", ", 2, results.n))
            """
                .formatted(chunk));
    assertThat(log).singleElement().asString().isEqualTo(expected);
  }

  @Test
  void nothingOutsideTheGameCanBeReached() {
    assertThat(
            run(
                """
                log(io, os, package, debug, luajava, dofile, loadfile, string.dump)
                log((pcall(require, "java.lang.System")), (pcall(require, "../../outside")), (load("\\27Lua")))
                log((pcall(function() string.len = nil end)), (pcall(rawset, math, "pi", 3)), (pcall(table.insert, table, 1)))
                log((pcall(function() getmetatable("").__index = {} end)), (pcall(setmetatable, input, {})), getmetatable(node))
                """))
        .containsExactly(
            "nil\t".repeat(7) + "nil",
            "false\tfalse\tnil",
            "false\tfalse\tfalse",
            "false\tfalse\tfalse");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do pcall(function() while true do end end) end",
        "coroutine.resume(coroutine.create(function() repeat until false end)) log('went on')",
        "load('::top:: goto top', 'scripts/s.lua', 't', {})()",
        "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')",
      })
  void aHookThatNeverEndsIsStopped(String loop) {
    assertThat(run("function update() " + loop + " end")).isEmpty();
    assertThat(project.problems())
        .containsExactly(
            "scripts/s.lua:1: stopped: it ran for more than 2 s without returning (node \"A\")");
  }

  @Test
  void aStringCannotGrowWithoutEnd() {
    run("local s = 'x'\nwhile true do pcall(function() s = s .. s end) end");
    assertThat(project.problems())
        .singleElement()
        .asString()
        .startsWith("scripts/s.lua:2: stopped")
        .contains("memory");
  }

  @Test
  void deepRecursionWorksAndEndlessRecursionIsAnOrdinaryError() {
    assertThat(
            run(
                """
                local function sum(n) return n == 0 and 0 or n + sum(n - 1) end
                log(sum(15000))
                log(select(2, coroutine.resume(coroutine.create(function() return sum(-1) end))):match("stack overflow"))
                sum(-1)\
                """))
        .containsExactly("112507500", "stack overflow");
    assertThat(project.problems()).containsExactly("scripts/s.lua:1: stack overflow (node \"A\")");
  }

  @Test
  void anErrorStopsThatScriptAloneAndIsReportedOnce() {
    project
        .scene("{'id': 'a', 'name': 'A', " + running("bad", "broken", "absent", "fine") + "}")
        .script("bad", "function update()\n  return missing.field\nend")
        .script("broken", "\nx = = 1")
        .script("fine", "\uFEFFfunction update()\r\n log('fine')\r\nend");
    assertThat(project.play(2)).containsExactly("fine", "fine");
    assertThat(project.problems())
        .containsExactly(
            "scripts/broken.lua:2: syntax error: unexpected symbol near '=' (node \"A\")",
            "scripts/absent.lua: no such file (node \"A\")",
            "scripts/bad.lua:2: attempt to index global 'missing' (a nil value) (node \"A\")");
    assertThat(project.messages.getLast().place()).isEqualTo("scripts/fine.lua:2");
  }

  @Test
  void randomNumbersBelongToTheInstanceAndTheSeed() {
    project
        .scene("{'id': 'a', " + running("s") + "}", "{'id': 'b', " + running("s") + "}")
        .script("s", "log(math.random())");
    List<String> first = project.play(1);
    assertThat(first)
        .doesNotHaveDuplicates()
        .isEqualTo(project.play(1))
        .doesNotContainAnyElementsOf(project.play(1, WorldOptions.defaults().withSeed(1), _ -> {}));
  }

  @Test
  void theGlobalTableHoldsTheLibraryAndTheApi() {
    assertThat(
            run(
                """
                local heir = setmetatable({}, { __index = _G })
                log(heir.math == math, heir.vec3 == vec3, heir.dt == dt, heir._G == _G, rawget(_G, "pairs") == pairs)
                log(setmetatable({}, { __index = game }).timeScale)
                mine = 1
                local seen = {}
                for name in pairs(_G) do seen[name] = (seen[name] or 0) + 1 end
                log(seen.string, seen.spawn, seen.mine)
                unpack = nil
                log(unpack, heir.unpack)
                """))
        .containsExactly("true\ttrue\ttrue\ttrue\ttrue", "1", "1\t1\t1", "nil\tnil");
  }
}
