package dev.sceneloft.workspace.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.testing.InProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ExternalEditorTest extends InProject {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFilesNameReachesTheProgramAsOneWordAndIsNeverRun() throws InterruptedException {
    String name = "a b; $(touch x) {line}.lua";
    Path file = project.file(name, "text").root().resolve(name);
    assertThat(ExternalEditor.open("cp {file} \"{file} at {line}\"", file, 7).waitFor()).isZero();
    assertThat(project.open().files("")).containsExactly(name, name + " at 7", "project.json");
    assertThatThrownBy(() -> ExternalEditor.open("no-such-editor", file, 1))
        .hasMessageContaining("\"no-such-editor\" cannot be started");
  }

  @Test
  void onWindowsABatchFileIsFoundAndGetsNamesAsText() {
    Path bin =
        project
            .file("bin/code", "")
            .file("bin/code.cmd", "")
            .file("bin/subl.exe", "")
            .root()
            .resolve("bin");
    Map<String, String> environment = Map.of("PATH", "relative;\"" + bin + "\"");
    String name = "C:\\Users\\Jos\u00e9\\a&calc %PATH%.lua:7";
    ProcessBuilder code = WindowsCommand.of(List.of("code", "--goto", name), environment::get);
    assertThat(code.command())
        .containsExactly(
            "cmd.exe",
            "/d",
            "/v:off",
            "/s",
            "/c",
            "\"\"%SCENELOFT_WORD_0%\" \"%SCENELOFT_WORD_1%\" \"%SCENELOFT_WORD_2%\"\"");
    assertThat(code.environment())
        .containsEntry("SCENELOFT_WORD_0", bin.resolve("code.cmd").toString())
        .containsEntry("SCENELOFT_WORD_2", name);
    assertThat(WindowsCommand.of(List.of("subl", name), environment::get).command())
        .containsExactly("subl", name);
  }
}
