package dev.sceneloft.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("hasPowerShell")
class WindowsJdkSetupTest {
  private static final String SCRIPT =
      """
      param($launcher, $fetch)
      $ErrorActionPreference = 'Stop'
      $env:JAVA_HOME = $env:PATH = $env:ProgramFiles = $env:USERPROFILE = $PSScriptRoot
      $env:LOCALAPPDATA = $PSScriptRoot
      $env:SCENELOFT_FETCH_JDK = $fetch
      . $launcher
      try { Split-Path -Leaf (Get-Jdk) } catch { Write-Notice $_.Exception.Message; exit 2 }
      """;

  @TempDir private Path folder;

  static boolean hasPowerShell() {
    return OS.WINDOWS.isCurrentOs()
        || Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(place -> Files.isExecutable(Path.of(place, "powershell")));
  }

  private static byte[] archive(String version) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("any/bin/javac.exe"));
      zip.putNextEntry(new ZipEntry("any/release"));
      zip.write(("JAVA_VERSION=\"" + version + "\"").getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private Launch find(JdkServer server, String fetch) throws Exception {
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables.put("SCENELOFT_JDK_API", server.address());
    // Launch's own PATH would be a second one beside Windows' "Path".
    variables.keySet().removeIf("PATH"::equalsIgnoreCase);
    variables.put("PATH", System.getenv("PATH"));
    return Launch.of(
        folder,
        variables,
        "powershell",
        "-NoProfile",
        "-ExecutionPolicy",
        "Bypass",
        "-File",
        Files.writeString(folder.resolve("find.ps1"), SCRIPT),
        Path.of("../bin/jdk.ps1").toRealPath(),
        fetch);
  }

  @Test
  void aJdkIsFetchedOnlyWithConsentAndTheRightChecksum() throws Exception {
    try (JdkServer server = new JdkServer()) {
      assertThat(find(server, "unset").err()).contains("SCENELOFT_FETCH_JDK=yes");
      assertThat(server.requests).isEmpty();

      server.offer(archive("25"));
      server.files.put(JdkServer.ARCHIVE, archive("25.0.1"));
      assertThat(find(server, "yes").err()).contains("does not match its checksum");
      assertThat(folder.resolve("sceneloft").toFile().list()).containsExactly("jdk.lock");

      server.offer(archive("25"));
      assertThat(find(server, "yes").out()).isEqualToIgnoringNewLines("jdk-25");
      assertThat(folder.resolve("sceneloft/jdk-25/bin/javac.exe")).exists();
    }
  }
}
