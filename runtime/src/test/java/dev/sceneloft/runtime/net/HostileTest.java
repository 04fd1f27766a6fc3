package dev.sceneloft.runtime.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.link.Link;
import dev.sceneloft.runtime.link.Listener;
import dev.sceneloft.runtime.link.RateLimit;
import dev.sceneloft.runtime.lua.Machine;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A peer that misbehaves is dropped, and the others go on. */
class HostileTest extends InNetworkGame {
  private static final String HELLO = "{'type': 'hello', 'protocol': '" + Session.PROTOCOL + "'}";

  private static byte[] frame(String json, byte[] body) {
    byte[] text = json.replace('\'', '"').getBytes(UTF_8);
    return ByteBuffer.allocate(8 + text.length + body.length)
        .putInt(4 + text.length + body.length)
        .putInt(text.length)
        .put(text)
        .put(body)
        .array();
  }

  private static byte[] frame(String json) {
    return frame(json, new byte[0]);
  }

  private Socket enter(Machine server) throws IOException {
    int before = server.game().network().peers().size();
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), address.port());
    socket.getOutputStream().write(frame(HELLO));
    until(() -> server.game().network().peers().size() > before);
    return socket;
  }

  @ParameterizedTest
  @CsvSource({
    "garbage, malformed",
    "huge, larger than the limit",
    "deep, malformed",
    "flood, sends too much",
    "nan, malformed",
    "type, malformed",
    "arguments, made an error",
    "stall, stalled"
  })
  void isDropped(String fault, String cause) throws IOException {
    scene("main");
    Machine server = host();
    Machine good = join("main");
    server.run("onRpc('add', function(_, n) log(n + 1) end)");
    try (Socket bad = enter(server)) {
      byte[] bytes =
          switch (fault) {
            case "garbage" -> new byte[] {0, 0, 0, 3, 1, 2, 3};
            case "huge" -> new byte[] {0, 16, 0, 0, 0};
            case "deep" -> frame("{'a': " + "[".repeat(5000));
            case "flood" -> new byte[4 * 20_000];
            case "nan" ->
                frame(
                    "{'type': 'frame'}",
                    ByteBuffer.allocate(17).putInt(1).put((byte) 1).putFloat(Float.NaN).array());
            case "type" -> frame("{'type': 'frame', 'states': [1]}");
            case "arguments" ->
                frame("{'type': 'frame', 'calls': [{'name': 'add', 'values': [{'table': 7}]}]}");
            default -> new byte[0];
          };
      try {
        bad.getOutputStream().write(bytes);
      } catch (SocketException _) {
        // It was dropped before it had finished.
      }
      until(() -> {
        if (fault.equals("stall")) {
          server.run(
              "local text = ('x'):rep(50000) for i = 1, 100 do net.sendTo(2, 'news', text) end");
        }
        return server.game().network().peers().size() == 1;
      });
    }
    assertThat(server.said(Message.Level.WARNING))
        .singleElement()
        .asString()
        .contains("player 2", cause);
    good.run("net.send('add', 1)");
    until(() -> server.log().equals(List.of("2")));
  }

  @Test
  void aClientCannotForgeASenderOrDriveOrClaimAnothersNode() throws IOException {
    scene("main", "{'id': 'box', 'components': {'Networked': {}}}");
    Machine server = host();
    server.run("onRpc('hi', function(sender) log(sender) end)");
    try (Socket bad = enter(server)) {
      String claims =
          IntStream.rangeClosed(1, 3)
              .boxed()
              .flatMap(number ->
                  Stream.of(0, 1, 2)
                      .map(stamp ->
                          "{'number': %d, 'stamp': %d, 'values': {'owner': 0, 'tags': ['bad']}}"
                              .formatted(number, stamp)))
              .collect(Collectors.joining(","));
      bad.getOutputStream()
          .write(
              frame(
                  "{'type': 'frame', 'sender': 0, 'states': ["
                      + claims
                      + "], 'calls': [{'name': 'hi', 'sender': 0, 'values': []}]}",
                  ByteBuffer.allocate(17).putInt(1).put((byte) 1).putFloat(9).array()));
      until(() -> !server.log().isEmpty());
      assertThat(server.log()).containsExactly("1");
      assertThat(server.find("box").tags()).isEmpty();
      assertThat(server.find("box").position()).isEqualTo(Vec3.ZERO);
    }
  }

  @Test
  void aServerCannotNameAPathOutsideTheProject() throws IOException {
    scene("main");
    Files.writeString(
        project.root().resolveSibling("evil.scene.json"), "{\"nodes\": [{\"id\": \"evil\"}]}");
    Machine client = start("main");
    try (ServerSocket port = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      client.run("net.join('" + port.getLocalPort() + "')");
      try (Socket link = port.accept()) {
        link.getOutputStream()
            .write(
                frame(
                    "{'type': 'frame', 'welcome': 1, 'scene': {'number': 1, 'path': '../evil.scene.json'}}"));
        until(() -> !client.game().network().isOnline());
      }
    }
    assertThat(client.said(Message.Level.ERROR))
        .containsExactly("the path leaves the project folder");
    assertThat(client.find("evil")).isNull();
  }

  @Test
  void anotherVersionAFullGameAndASilentPeerAreToldWhy() throws IOException {
    scene("main");
    Machine server = host();
    Link old =
        Link.connect(address, null, Listener.hello("sceneloft-game 0", Fields.EMPTY), () -> {});
    until(() -> old.whyEnded() != null);
    assertThat(old.whyEnded()).contains("same version");
    IntStream.range(0, 4).forEach(_ -> join("main"));
    assertThatThrownBy(() -> join("main")).hasMessageContaining("the game is full");
    assertThat(server.game().network().peers()).hasSize(4);

    RateLimit hasty = new RateLimit(100, 100, 100, Duration.ofMillis(100));
    try (Listener listener = new Listener(Address.parse("0"), "p", hasty, null, () -> {});
        Socket silent = new Socket(InetAddress.getLoopbackAddress(), listener.address().port())) {
      assertThat(new String(silent.getInputStream().readAllBytes(), UTF_8))
          .containsAnyOf("silent", "never said");
    }
  }

  @Test
  void aPortAloneIsOnlyOpenToThisMachine() {
    assertThat(Address.parse("7777").host()).isEqualTo("127.0.0.1");
    assertThat(Address.parse("[::1]:9")).hasToString("[::1]:9");
    assertThatThrownBy(() -> Address.parse("host")).hasMessageContaining("like 192.168");
    scene("main");
    assertThat(start("main").game().network().isOnline()).isFalse();
  }
}
