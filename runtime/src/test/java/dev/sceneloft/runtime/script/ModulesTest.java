package dev.sceneloft.runtime.script;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whom a module's code runs for, and what mending one does to a running game. */
class ModulesTest extends InProject {
  private static final String BROKEN =
      "local M = {} function M.step(n) return n + nil end return M";
  private static final String MENDED = "local M = {} function M.step(n) return n + 1 end return M";

  private static void tick(Game game, int frames) {
    IntStream.range(0, frames).forEach(_ -> game.world().tick(World.STEP));
  }

  /** Plays five frames, saves a file, and returns the log of the next five. */
  private List<String> afterSaving(String name, String source) {
    try (Game game = project.game()) {
      tick(game, 5);
      assertThat(project.problems()).hasSize(1);
      project.messages.clear();
      project.script(name, source);
      game.reload("scripts/" + name + ".lua");
      tick(game, 5);
    }
    return project.log();
  }

  private void scene(String script) {
    project.script("lib", BROKEN).script("s", script).scene("{'id': 'a', " + running("s") + "}");
  }

  @Test
  void aModulesOwnTimerOutlivesTheScriptThatRequiredItFirst() {
    project
        .scene("{'id': 'a', " + running("brief") + "}", "{'id': 'b', " + running("reader") + "}")
        .script(
            "beat",
            "local beat = { count = 0 } every(0.1, function() beat.count = beat.count + 1 end) return beat")
        .script("brief", "require('beat') function start(node) destroy(node) end")
        .script(
            "reader",
            "function start() after(0.55, function() log(require('beat').count) end) end");
    assertThat(project.play(40)).containsExactly("5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lib.soon(say)",
        "return lib.soon(say)",
        "return lib.relay(say)",
        "return pcall(lib.relay, say)"
      })
  void aTimerBelongsToTheScriptWhoseFunctionAskedForIt(String call) {
    project
        .scene("{'id': 'a', " + running("hearer") + "}", "{'id': 'b', " + running("sender") + "}")
        .script(
            "lib",
            "local M = {} function M.soon(f) return after(0.05, f) end function M.relay(f) return M.soon(f) end return M")
        .script(
            "hearer",
            "local lib = require('lib') local function say() log('heard') end function lib.hear() "
                + call
                + " end")
        .script("sender", "function start(node) require('lib').hear() destroy(node) end");
    assertThat(project.play(10)).containsExactly("heard");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {"%.|kit.shapes", "/|kit/shapes"})
  void aModuleThatReadsItsNamePassesTheCheck(String mark, String name) {
    project
        .script("kit/sides", "return 4")
        .script("kit/shapes", "return require((...):match('^(.*" + mark + ")') .. 'sides')")
        .script("s", "log(require('" + name + "'))")
        .scene("{'id': 'a', " + running("s") + "}");
    assertThat(project.play(1)).containsExactly("4");
    assertThat(ScriptInfo.inspect(project.open(), "scripts/kit/shapes.lua").problems()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "function start() every(3 / 60, function() log('on') end) end function update() lib.step(1) end",
        "function start() every(3 / 60, function() lib.step(1) log('on') end) end",
        "function start() after(0, function() lib.step(1) log('on') end) end",
        "function start() after(1 / 60, function() log('on') end) lib.step(1) end",
        "local step = lib.step function start() after(3 / 60, function() log('on') end) end function update() step(1) end",
        "after(1 / 60, function() log('on') end) lib.step(1)"
      })
  void mendingAModuleRevivesAScriptWithEachOfItsTimersOnce(String script) {
    scene("local lib = require('lib') " + script);
    assertThat(afterSaving("lib", MENDED)).containsExactly("on");
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void mendingAModuleThatNeverLoadedStartsItsScripts() {
    scene("local lib = require('outer') function start() log(lib.step(1)) end");
    project.script("outer", "return require('lib')").script("lib", "return return");
    assertThat(afterSaving("lib", MENDED)).containsExactly("2");
  }

  @Test
  void aTimerWithTheOldFaultEndsAndLeavesTheMendedScriptRunning() {
    String script =
        "function start() every(0, function() %s end) end function update() log('on') end";
    scene(script.formatted("error('old')"));
    assertThat(afterSaving("s", script.formatted(""))).hasSize(5);
    assertThat(project.problems()).singleElement().asString().contains("old", "has been ended");
  }

  @Test
  void savingAModuleDoesNotDoubleItsOwnTimers() {
    scene("require('lib')");
    project.script("lib", "every(0, function() error('old') end)");
    assertThat(afterSaving("lib", "every(0, function() log('on') end)")).hasSize(5);
    assertThat(project.problems()).isEmpty();
  }
}
