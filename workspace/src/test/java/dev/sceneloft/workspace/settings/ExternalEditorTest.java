package dev.sceneloft.workspace.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.testing.InProject;
import java.nio.file.Path;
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
}
