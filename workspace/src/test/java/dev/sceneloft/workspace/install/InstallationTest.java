package dev.sceneloft.workspace.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.UserData;
import dev.sceneloft.runtime.component.Components;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallationTest {
  @Test
  void aNamedFolderIsBesideTheProjectButNeverAmongTheUsersData(@TempDir Path root) {
    Installation installation = new Installation(Path.of(".."), root.resolve("data"));
    Path sample = Project.open(installation.startProject(), Components.builtIn()).root();
    assertThat(installation.folderNamed(sample, "game")).isEqualTo(UserData.home().resolve("game"));
    assertThat(installation.folderNamed(root.resolve("own"), "game"))
        .isEqualTo(root.resolve("game"));
  }
}
