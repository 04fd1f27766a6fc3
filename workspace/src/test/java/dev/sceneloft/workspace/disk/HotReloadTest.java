package dev.sceneloft.workspace.disk;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.InWorkspace;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HotReloadTest extends InWorkspace {
  private static String source(String top, String expression) {
    return top
        + "\ndefaults = { speed = 1 }\nlocal home\nfunction start(node) home = 100 seen = 20 end\nfunction update(node) node.x = "
        + expression
        + " end";
  }

  private void saveScript(String name, String source) {
    project.script(name, source);
    look();
  }

  @Test
  void aSavedScriptReloadsWithItsParamsAndStateAndABrokenOneLeavesTheOldRunning() {
    project.script("s", source("", "params.speed"));
    open("{'id': 'a', " + runningWith("s", "'speed': 3") + "}");
    workspace.launcher().start();
    ui.await(() -> xOfA() == 3);
    saveScript("s", source("", "home + seen + params.speed + time"));
    ui.await(() -> xOfA() > 123);
    for (String fault : List.of("if then", "seen = 5000 error('no')")) {
      long errors = workspace.console().count(Message.Level.ERROR);
      saveScript("s", source(fault, "0"));
      ui.await(() -> workspace.console().count(Message.Level.ERROR) > errors);
      double x = xOfA();
      ui.await(() -> xOfA() != x);
      assertThat(xOfA()).isBetween(x, 1000.0);
    }
    assertThat(workspace.console().messages())
        .extracting(Message::place)
        .containsOnly("scripts/s.lua:1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nil + 1", "end end"})
  void aScriptThatFailedRunsOnceItIsMended(String fault) {
    project.script("s", source("", fault));
    open("{'id': 'a', " + running("s") + "}");
    workspace.launcher().start();
    awaitFrame(2);
    saveScript("s", source("", "home + 1"));
    ui.await(() -> xOfA() != 0);
    assertThat(xOfA()).isEqualTo(101);
  }

  @Test
  void aModuleChangesUnderThoseWhoHoldIt() {
    String module = "local M = {} function M.get() return M.given + %d end return M";
    project
        .script("lib", module.formatted(1))
        .script("s", source("local lib = require('lib') lib.given = 10", "lib.get()"));
    open("{'id': 'a', " + running("s") + "}");
    workspace.launcher().start();
    ui.await(() -> xOfA() == 11);
    saveScript("lib", module.formatted(20));
    ui.await(() -> xOfA() != 11);
    assertThat(xOfA()).isEqualTo(30);
  }
}
