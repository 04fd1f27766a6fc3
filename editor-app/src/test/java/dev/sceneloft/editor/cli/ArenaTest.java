package dev.sceneloft.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.InProject;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The Arena sample, played through the command line. */
class ArenaTest extends InProject {
  @Test
  void aDedicatedServerKeepsRealTimeAndAClientShootsAnother() throws InterruptedException {
    project
        .copy("arena", "")
        .file(
            "scripts/match.lua",
            project.read("scripts/match.lua")
                + """
                -- One who leaves comes off the board, so no one does until all have read it.
                local startMatch = start
                function start()
                  startMatch()
                  onRpc("read", function() synced.readers = (synced.readers or 0) + 1 end)
                end
                function lateUpdate()
                  if params.board.text:find(": 1") and not told then
                    told = true
                    log(params.board.text)
                    if net.isClient() then net.send("read") end
                  end
                  if synced.readers == 2 and (net.isClient() or #net.peers() == 0) then game.quit() end
                  if net.id() == 1 and synced.scores[2] and not asked then asked = true net.send("fire") end
                end
                """);
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    CompletableFuture<String> server = run(said, "--host", "0");
    while (!said.toString(UTF_8).contains("\n") && !server.isDone()) {
      Thread.sleep(10);
    }
    String address = said.toString(UTF_8).strip().replace("hosting at ", "");
    List<CompletableFuture<String>> clients =
        Stream.generate(() -> run(new ByteArrayOutputStream(), "--join", address))
            .limit(2)
            .toList();

    assertThat(clients)
        .extracting(CompletableFuture::join)
        .containsExactlyInAnyOrder("0 You: 1      Player 3: 0", "0 Player 2: 1      You: 0");
    assertThat(server.join()).isEqualTo("0 Player 2: 1      Player 3: 0");
    ByteArrayOutputStream refusal = new ByteArrayOutputStream();
    assertThat(run(refusal, "--join", address).join()).isEqualTo("2 ");
    assertThat(refusal.toString(UTF_8)).contains("cannot join: no one answers at " + address);
  }

  private CompletableFuture<String> run(OutputStream err, String option, String address) {
    return CompletableFuture.supplyAsync(
        () -> {
          ByteArrayOutputStream out = new ByteArrayOutputStream();
          return Main.run(
                  out,
                  err,
                  "run",
                  project.root().toString(),
                  "--headless",
                  "--frames",
                  "3600",
                  option,
                  address)
              + " "
              + out.toString(UTF_8).strip();
        },
        task -> new Thread(task).start());
  }
}
