package dev.sceneloft.runtime.net;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.lua.Machine;
import dev.sceneloft.runtime.problem.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReplicationTest extends InNetworkGame {
  private static final String NETWORKED = "'components': {'Networked': {}}";

  @AfterEach
  void noScriptFailed() {
    machines.forEach(machine -> assertThat(machine.said(Message.Level.ERROR)).isEmpty());
  }

  @Test
  void aTransformIsSmoothedAndEndsExactWithTagsAndLayer() {
    scene(
        "main",
        "{'id': 'box', 'components': {'Networked': {'smoothing': 0.5}}}",
        "{'id': 'local'}");
    Machine server = host();
    Machine client = join("main");
    server.run(
        "local box = find('box') box.x, box.yaw, box.layer = 1.1, 2, 'Ghosts' box:addTag('hot') find('local').x = 3");
    Set<Double> seen = new HashSet<>();
    until(() ->
        seen.add(client.find("box").position().x())
            && client.find("box").pose().equals(server.find("box").pose()));
    assertThat(seen).hasSizeGreaterThan(5).allMatch(x -> x >= 0 && x < 1.11);
    assertThat(client.find("box").tags()).containsExactly("hot");
    assertThat(client.find("box").layer()).isEqualTo("Ghosts");
    assertThat(client.find("local").position().x()).isZero();

    server.run("find('box').x = 100");
    until(() -> client.find("box").position().x() > 2);
    assertThat(client.find("box").position().x()).as("a leap is not smoothed").isEqualTo(100);
  }

  @Test
  void onlyTheOwnerDrivesANodeAndItsBody() {
    project.prefab(
        "ball",
        "{'id': 'b', 'name': 'Ball', 'components': {'RigidBody': {'gravity': false}}}",
        "{'id': 'skin', 'name': 'Skin'}");
    scene("main");
    Machine server = host();
    Machine owner = join("main");
    Machine other = join("main");
    server.run("net.spawn('ball', {x = 4, owner = 1})");
    until(() -> other.find("Skin") != null && owner.find("Skin") != null);
    machines.forEach(machine ->
        machine.run(
            "log(net.isMine(find('Skin')), net.owner(find('Ball')), find('Ball').x, net.id(), #net.peers())"));
    assertThat(machines)
        .flatExtracting(Machine::log)
        .containsExactly("false\t1\t4\t0\t2", "true\t1\t4\t1\t2", "false\t1\t4\t2\t2");

    other.run("find('Ball').y = 50");
    server.run("find('Ball').y = 60");
    owner.run("find('Ball').vel = vec3(0, 0, 2)");
    until(() -> other.find("Ball").position().z() > 1);
    assertThat(machines).allMatch(machine -> machine.find("Ball").position().y() == 0);

    server.run("net.setOwner(find('Ball'), 2)");
    until(() -> other.game().network().ownerOf(other.find("Ball")) == 2);
    other.run("find('Ball').vel = vec3(0, 2, 0)");
    until(() -> owner.find("Ball").position().y() > 1);
  }

  @Test
  void syncedValuesComeFromTheOwnerAndTheServerAndAlwaysAgreeInTheEnd() {
    project
        .script(
            "state",
            "replicated = {hp = 9, ammo = 0, gone = 1} function start() log('start', synced.hp) end")
        .prefab("hero", "{'id': 'h', 'name': 'Hero', " + running("state") + "}");
    scene("main");
    Machine server = host();
    Machine owner = join("main");
    Machine other = join("main");
    server.run("net.spawn('hero', {owner = 1})");
    until(() -> !owner.log().isEmpty() && !other.log().isEmpty());
    String synced = "local s = findScript('state').synced ";
    for (int i = 1; i <= 20; i++) {
      owner.run(synced + "s.ammo = " + i + " s.bag = {1, {at = vec3(1, 2, 3)}, [true] = '\\255'}");
      server.run(synced + "s.hp = -" + i + " s.gone = nil");
      other.run(synced + "s.hp = 1000 s.extra = 1");
    }
    Machine late = join("main");
    assertThat(late.log()).containsExactly("start\t-20");
    until(() ->
        machines.stream()
            .allMatch(machine -> {
              machine.run(
                  synced
                      + "log(s.hp, s.ammo, s.gone, s.extra, s.bag and s.bag[2].at, s.bag and s.bag[true]:byte())");
              return machine.log().getLast().equals("-20\t20\tnil\tnil\tvec3(1, 2, 3)\t255");
            }));
  }

  @Test
  void aCallCarriesItsTrueSenderAndNamesSharedNodes() {
    scene("main", "{'id': 'door'}");
    project.prefab("own", "{'id': 'o'}");
    Machine server = host();
    Machine first = join("main");
    Machine second = join("main");
    machines.forEach(machine -> machine.run("onRpc('hi', function(...) log(...) end)"));
    second.run("net.send('hi', 0, find('door'), spawn('own'), nil, 1 / 0)");
    until(() -> !server.log().isEmpty());
    server.run("net.sendTo(1, 'hi', 'one') net.send('hi', 'all')");
    until(() -> first.log().size() == 2 && second.log().size() == 1);
    assertThat(machines)
        .extracting(Machine::log)
        .containsExactly(
            List.of("2\t0\tnode door\tnil\tnil\tinf", "0\tall"),
            List.of("0\tone", "0\tall"),
            List.of("0\tall"));
  }

  @Test
  void onlyTheServerSwitchesScenesAndALateJoinerLandsInTheCurrentState() {
    project
        .prefab(
            "crate",
            "{'id': 'c', 'name': 'Crate'}",
            "{'id': 'lid', 'name': 'Lid', " + NETWORKED + "}")
        .script("hello", "function start(node) log(scene.current(), node.x) end");
    scene("main", "{'id': 'folder'}", "{'id': 'score', 'parent': 'folder', " + NETWORKED + "}");
    scene("menu", "{'id': 'a', " + running("hello") + "}");
    scene(
        "arena",
        "{'id': 'flag', " + NETWORKED + ", " + running("hello") + "}",
        "{'id': 'wall', " + NETWORKED + "}");
    Machine server = host();
    Machine client = join("main");
    client.run("scene.load('arena')");
    assertThat(client.said(Message.Level.WARNING))
        .singleElement()
        .asString()
        .contains("only the server can switch scenes");
    flush(client, server);
    assertThat(client.world().scenes().current()).isEqualTo("main");

    client.run("find('folder').persistent = true");
    server.run("find('folder').persistent = true find('score').y = 7 scene.load('arena')");
    until(() -> client.find("flag") != null);
    server.run(
        "find('flag').x = 5 destroy(find('wall')) net.spawn('crate', {z = 2}) find('Lid'):setParent(find('flag')) net.despawn(net.spawn('crate'))");
    Machine late = join("menu");
    assertThat(late.log()).containsExactly("arena\t5");
    for (Machine each : List.of(client, late)) {
      until(() ->
          each.find("Lid") != null
              && each.find("Lid").worldPosition().equals(server.find("Lid").worldPosition()));
      assertThat(each.find("Lid").parent().name()).isEqualTo("flag");
      assertThat(each.find("wall")).isNull();
      assertThat(each.world().findAll("Crate")).hasSize(1);
      assertThat(each.world().findAll("Console")).hasSize(1);
      assertThat(each.find("score").position().y()).isEqualTo(7);
    }
  }

  @Test
  void spawnsAndLayersAreLocalAndAClientCannotDestroyWhatIsReplicated() {
    project
        .prefab("spark", "{'id': 's', 'name': 'Spark', " + NETWORKED + "}")
        .nodes("scenes/room.scene.json", "{'id': 'Room', " + NETWORKED + "}");
    scene(
        "main",
        "{'id': 'group'}",
        "{'id': 'box', 'parent': 'group', " + NETWORKED + "}",
        "{'id': 'plain'}");
    Machine server = host();
    Machine client = join("main");
    client.run(
        "destroy(find('box')) find('group'):destroy() log(net.spawn('spark')) destroy(find('plain')) scene.load('room', {additive = true})");
    server.run("spawn('spark')");
    flush(client, server);
    flush(server, client);
    assertThat(client.said(Message.Level.WARNING)).hasSize(3);
    assertThat(client.log()).containsExactly("nil");
    BiFunction<Machine, String, Boolean> has = (machine, name) -> machine.find(name) != null;
    assertThat(
            Stream.of("box", "plain", "Spark", "Room")
                .map(name -> has.apply(server, name) + " " + has.apply(client, name)))
        .containsExactly("true true", "true false", "true false", "false true");

    server.run("destroy(find('group'))");
    until(() -> client.find("box") == null);
  }

  @Test
  void aScriptHostsJoinsAndLeavesAndAPlayersNodesGoWithThem() {
    project.prefab("hero", "{'id': 'h', 'name': 'Hero'}");
    scene("main");
    Machine server = start("main");
    Machine client = start("main");
    machines.forEach(machine ->
        machine.run(
            "for _, event in ipairs{'playerJoined', 'playerLeft', 'connected', 'disconnected'} do net.on(event, function(x) log(event, x) end) end"));
    server.run(
        "log(net.host{port = 0}) net.on('playerJoined', function(peer) net.spawn('hero', {owner = peer}) end)");
    String join = "net.join('localhost:" + server.log().getFirst() + "')";
    client.run(join);
    until(() -> client.find("Hero") != null);
    client.run("net.leave()");
    until(() -> server.find("Hero") == null && server.log().size() == 3);
    client.run(join);
    until(() -> client.game().network().isClient() && client.log().size() == 4);
    assertThat(client.world().findAll("Hero")).hasSize(1);
    server.run("net.leave()");
    until(() -> client.log().size() == 5);
    assertThat(server.log())
        .endsWith("playerJoined\t1", "playerLeft\t1", "playerJoined\t2", "playerLeft\t2");
    assertThat(client.log())
        .containsExactly(
            "connected\t1",
            "playerJoined\t1",
            "connected\t2",
            "playerJoined\t2",
            "disconnected\tthe host has closed the game");
  }
}
