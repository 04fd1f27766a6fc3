package dev.sceneloft.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class JdkSetupTest extends OnBareSystem {
  private static final String FIND = "need_jdk; printf %s \"$JAVA_HOME\"";

  @AutoClose private JdkServer server;

  @BeforeEach
  void serve() throws IOException {
    server = new JdkServer();
    variables.put("SCENELOFT_JDK_API", server.address());
  }

  private Launch find() throws Exception {
    return run(launcher("linux-gnu", FIND));
  }

  private byte[] archive(String folder, String version) throws Exception {
    jdk("packed/" + folder, version);
    Path archive = system.resolve("jdk.tar.gz");
    run(home.resolve("tar"), "-czf", archive, "-C", system.resolve("packed"), "jdk-25+1");
    return Files.readAllBytes(archive);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "usr/lib/jvm/any",
        "Library/Java/JavaVirtualMachines/any.jdk/Contents/Home",
        "opt/homebrew/opt/openjdk/libexec/openjdk.jdk/Contents/Home",
        "usr/local/opt/openjdk@26/libexec/openjdk.jdk/Contents/Home",
        "home/linuxbrew/.linuxbrew/opt/openjdk/libexec"
      })
  void aLaterJdkIsFoundWhereItsInstallerPutsIt(String folder) throws Exception {
    variables.put("JAVA_HOME", jdk("usr/lib/jvm/a-25", "24.0.2").toString());
    Path later = jdk(folder, "26");
    assertThat(find()).isEqualTo(new Launch(0, later.toString(), ""));
  }

  @Test
  void javaHomeComesFirstAndThenTheTestedVersion() throws Exception {
    Path later = jdk("usr/lib/jvm/a", "31.0.1");
    Path tested = jdk("usr/lib/jvm/b", "25.0.2");
    assertThat(find().out()).isEqualTo(tested.toString());
    variables.put("JAVA_HOME", later.toString());
    assertThat(find().out()).isEqualTo(later.toString());
  }

  @Test
  void withNoTerminalNothingIsFetchedUnasked() throws Exception {
    Launch launch = find();
    assertThat(launch.status()).isEqualTo(2);
    assertThat(launch.err()).contains("JDK 25 or later was not found", "SCENELOFT_FETCH_JDK=yes");
    assertThat(server.requests).isEmpty();
  }

  @ParameterizedTest
  @EnabledOnOs(value = OS.LINUX, disabledReason = "BSD's script takes other options")
  @CsvSource({"y, 0, 3", "n, 2, 0", "'', 2, 0"})
  void aTerminalIsAsked(String answer, int status, int requests) throws Exception {
    server.offer(archive("jdk-25+1", "25"));
    String typing =
        "echo '%s' | script -qec '%s' /dev/null".formatted(answer, launcher("linux-gnu", FIND));
    Launch launch = run("/bin/bash", "-c", typing);
    assertThat(launch.out()).contains("Fetch Eclipse Temurin");
    assertThat(launch.status()).isEqualTo(status);
    assertThat(server.requests).hasSize(requests);
  }

  @ParameterizedTest
  @CsvSource({
    "linux-gnu, linux, jdk-25+1, .cache",
    "darwin24, mac, jdk-25+1/Contents/Home, Library/Caches"
  })
  void launchersThatStartTogetherFetchItOnce(String type, String name, String packed, String cache)
      throws Exception {
    server.offer(archive(packed, "25.0.1"));
    variables.put("SCENELOFT_FETCH_JDK", "yes");
    Path killedEarlier = jdk(home + "/" + cache + "/sceneloft/draft/unpacked/half", "25");
    Path fetched = home.resolve(cache).resolve("sceneloft/jdk-25");

    assertThat(run(launcher(type, "need_jdk & " + FIND + "; wait $!")))
        .returns(0, Launch::status)
        .returns(fetched.toString(), Launch::out);
    assertThat(fetched.resolve("release")).content().contains("25.0.1");
    assertThat(killedEarlier).doesNotExist();

    variables.remove("SCENELOFT_FETCH_JDK");
    assertThat(run(launcher(type, FIND))).isEqualTo(new Launch(0, fetched.toString(), ""));
    assertThat(server.requests).hasSize(3);
    assertThat(server.requests.getFirst())
        .matches("/v3/binary/latest/25/ga/" + name + "/(x64|aarch64)/jdk/hotspot/normal/eclipse");
  }

  @Test
  void aWrongChecksumIsRefused() throws Exception {
    server.offer(archive("jdk-25+1", "25"));
    server.files.put(JdkServer.ARCHIVE, archive("jdk-25+1", "25.0.1"));
    assertRefused("does not match its checksum");
    server.files.put(JdkServer.CHECKSUM, new byte[0]);
    assertRefused("does not match its checksum");
    server.files.remove(JdkServer.CHECKSUM);
    assertRefused("could not be fetched");
  }

  @Test
  void anArchiveThatHoldsNoWholeJdkIsRefused() throws Exception {
    byte[] whole = archive("jdk-25+1", "25");
    server.offer(Arrays.copyOf(whole, 100));
    assertRefused("could not be unpacked");
    server.offer(archive("jdk-25+1", "21"));
    assertRefused("holds no JDK 25");
  }

  private void assertRefused(String reason) throws Exception {
    variables.put("SCENELOFT_FETCH_JDK", "yes");
    Launch launch = find();
    assertThat(launch.err()).contains(reason);
    assertThat(launch.status()).isEqualTo(2);
    assertThat(home.resolve(".cache/sceneloft").toFile().list()).containsExactly("jdk.lock");
  }
}
