package dev.sceneloft.runtime.testing;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project of its own. */
public abstract class InProject {
  protected TestProject project;

  @BeforeEach
  final void makeProject(@TempDir Path folder) {
    project = new TestProject(folder.resolve("a project"));
  }
}
