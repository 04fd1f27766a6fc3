package dev.sceneloft.runtime.net;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.lua.Machine;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A client whose value or call would stop a server's script is dropped, and the rules go on. */
class ClientFaultTest extends InNetworkGame {
  private Machine server;
  private Machine bad;
  private Machine good;

  /** The first client owns a pawn. The rules, which only the server runs, can be told to answer. */
  private void begin(String rules) {
    project
        .prefab("pawn", "{'id': 'p', 'name': 'Pawn', " + running("pawn") + "}")
        .script("pawn", "replicated = { score = 0, bag = { coins = 0 } }")
        .script(
            "rules",
            """
            replicated = { chat = {} }
            local function pawns(action)
              if net.isServer() then for _, pawn in ipairs(findScripts("pawn")) do action(pawn.synced) end end
            end
            function start()
              onRpc("ask", function() log("alive", #synced.chat) end)
            %s
            end
            """
                .formatted(rules));
    scene("main", "{'id': 'r', 'components': {'Networked': {}}, " + running("rules") + "}");
    server = host();
    bad = join("main");
    good = join("main");
    server.run("net.spawn('pawn', { owner = 1 })");
    until(() -> bad.find("Pawn") != null);
  }

  private void assertOnlyTheFirstIsDropped(String cause) {
    until(() -> !bad.game().network().isOnline() && server.game().network().peers().size() == 1);
    assertThat(server.said(Message.Level.WARNING))
        .singleElement()
        .asString()
        .contains("player 1", cause);
    good.run("net.send('ask')");
    until(() -> server.log().stream().anyMatch(line -> line.startsWith("alive")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          score = 'many'     | must be a number
          score = {}         | must be a number
          score = nil        | its value made an error
          score = false      | its value made an error
          bag = { coins = {} } | its value made an error
          """)
  void aValueOfTheWrongType(String write, String cause) {
    begin(
        "every(0, function() pawns(function(own) total = own.score + own.bag.coins end) node.x = time end)");
    bad.run("findScript('pawn').synced." + write);
    assertOnlyTheFirstIsDropped(cause);
    double before = server.find("r").position().x();
    server.world().tick(World.STEP);
    assertThat(server.find("r").position().x())
        .as("the server's timer goes on")
        .isGreaterThan(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "table.insert(synced.chat, text)",
        "after(0, function() table.insert(synced.chat, text) end)"
      })
  void callsThatOverfillTheServersValues(String handler) {
    begin("onRpc('say', function(_, text) " + handler + " end)");
    bad.run("net.send('say', ('a'):rep(40000))");
    flush(bad, server);
    bad.run("net.send('say', ('b'):rep(40000))");
    assertOnlyTheFirstIsDropped("its call made an error");
    assertThat(server.log()).containsExactly("alive\t1");
  }

  @Test
  void aServersOwnErrorDropsNobody() {
    begin(
        "every(0, function() pawns(function(own) total = own.score + 1 if broken then error('ours') end end) end)");
    bad.run("findScript('pawn').synced.score = 5");
    flush(bad, server);
    server.run("findScript('rules').broken = true");
    until(() -> !server.said(Message.Level.ERROR).isEmpty());
    flush(bad, server);
    assertThat(server.game().network().peers()).hasSize(2);
  }

  @Test
  void aFaultOfOurOwnIsLoggedAndNotCalledMalformed() {
    begin("");
    failToTake(server, bad, "Pawn");
    until(() -> !server.said(Message.Level.WARNING).isEmpty());
    assertLoggedAndNotCalledMalformed(server);
  }

  @Test
  void aClientLogsAFaultOfItsOwnToo() {
    begin("");
    failToTake(good, server, "r");
    until(() -> !good.game().network().isOnline());
    assertThat(good.said(Message.Level.ERROR))
        .singleElement()
        .asString()
        .contains("internal error");
    assertLoggedAndNotCalledMalformed(good);
  }

  /** One machine keeps sending a node's value, and the other throws as it takes it. */
  private static void failToTake(Machine receiver, Machine sender, String node) {
    receiver
        .find(node)
        .addBehaviour(
            new SyncedBehaviour() {
              @Override
              public String label() {
                return "java";
              }

              @Override
              public Fields readSynced() {
                return Fields.EMPTY;
              }

              @Override
              public void writeSynced(String name, Value value) {
                throw new IllegalStateException("ours");
              }
            });
    sender
        .find(node)
        .addBehaviour(
            new SyncedBehaviour() {
              @Override
              public String label() {
                return "java";
              }

              @Override
              public Fields readSynced() {
                return Fields.of("frame", Value.of(sender.world().time()));
              }

              @Override
              public void writeSynced(String name, Value value) {}
            });
  }

  private void assertLoggedAndNotCalledMalformed(Machine machine) {
    assertThat(machine.said(Message.Level.WARNING)).noneMatch(text -> text.contains("malformed"));
    assertThat(project.root().resolve(LocalFolder.LOG))
        .content()
        .contains("IllegalStateException: ours");
  }

  private interface SyncedBehaviour extends Behaviour, Synced {}
}
