package dev.sceneloft.workspace.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.testing.InProject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReferenceTest extends InProject {

  @Test
  void theManualsReferenceIsCurrent() {
    assertThat(Path.of("../docs/reference.md"))
        .as("run: bin/sceneloft api > docs/reference.md")
        .hasContent(ReferencePage.write(Components.builtIn()));
  }

  @Test
  void aComponentDeclaredOnlyHereReachesThePageTheStubsAndTheFormat() {
    Registry registry = project.withFan().open().registry();
    assertThat(ReferencePage.write(registry))
        .contains("| `force` | a number from 0 to 9 (N) | `2` | How hard. |");
    assertThat(LuaStubs.write(registry))
        .contains(
            "---@class Fan",
            "---@field mode \"steady\"|\"gusty\"",
            "function Node:lookAt(place, up) end");
    assertThat(
            project.saved(
                project
                    .scene("{'id': 'a', 'components': {'Fan': {'mode': 'Gusty', 'force': 2}}}")
                    .load()))
        .contains("\"gusty\"")
        .doesNotContain("force");
  }

  @Test
  void theStubsAreValidLua() {
    assertThat(
            ScriptInfo.inspect(
                    project.script("stubs", LuaStubs.write(Components.builtIn())).open(),
                    "scripts/stubs.lua")
                .complete())
        .isTrue();
  }
}
