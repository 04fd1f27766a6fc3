package dev.sceneloft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.game.FramePacer;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.net.Network;
import dev.sceneloft.runtime.net.Networked;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One host with 16 clients and 1,000 moving nodes, in real time over loopback. */
final class NetworkBenchmark {
  private static final int CLIENTS = 16;
  private static final int NODES = 1000;
  private static final int FRAMES = 600;

  private final Workloads workloads;
  private final Figures figures;

  NetworkBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
  }

  void run() {
    workloads.write(
        "scripts/circle.lua",
        "function update(node, dt) if net.isServer() then node.yaw = node.yaw + dt node.pos = node.pos + node.forward * dt end end");
    Fields moving =
        Fields.of(Keys.COMPONENTS, Fields.of(Networked.TYPE.name(), Fields.EMPTY))
            .with(Keys.SCRIPTS, Fields.of("scripts/circle.lua", Fields.EMPTY));
    Tree tree =
        workloads.load(
            workloads.save(
                "network",
                IntStream.rangeClosed(0, NODES)
                    .mapToObj(i ->
                        Workloads.entry(
                            "n" + i, null, new Vec3(i, 0, 0), i == 0 ? Fields.EMPTY : moving))
                    .toList()));
    try (Game host = workloads.start(tree, 1, _ -> {});
        ExecutorService others = Executors.newSingleThreadExecutor()) {
      Network network = host.network();
      Address address = new Address(Address.LOOPBACK, network.host(Address.parse("0"), CLIENTS));
      AtomicBoolean over = new AtomicBoolean();
      CompletableFuture<Void> clients =
          CompletableFuture.runAsync(() -> follow(tree, address, over), others);
      FramePacer pacer = new FramePacer();
      while (network.peers().size() < CLIENTS && !clients.isDone()) {
        host.world().tick(pacer.await());
      }
      for (int round = 0; round < 2; round++) {
        long start = System.nanoTime();
        long sent = network.bytesSent();
        long busy = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
          double seconds = pacer.await();
          busy -= System.nanoTime();
          host.world().tick(seconds);
          busy += System.nanoTime();
        }
        double seconds = (double) (System.nanoTime() - start) / 1e9;
        figures.put("Host of 16 clients and 1,000 moving nodes: ticks a second", FRAMES / seconds);
        figures.add("The same: one tick", busy / FRAMES);
        figures.put(
            "The same: KiB a second to each client",
            (double) (network.bytesSent() - sent) / 1024 / CLIENTS / seconds);
      }
      over.set(true);
      clients.join();
    }
  }

  /** The clients are whole games, which share one thread, and so run fewer frames than the host. */
  private void follow(Tree tree, Address address, AtomicBoolean over) {
    List<Game> games =
        Stream.generate(() -> workloads.start(tree, 1, _ -> {})).limit(CLIENTS).toList();
    games.forEach(game -> game.network().join(address));
    FramePacer pacer = new FramePacer();
    while (!over.get()) {
      double seconds = pacer.await();
      games.forEach(game -> game.world().tick(seconds));
    }
    if (!games.stream()
        .allMatch(game ->
            game.network().isClient()
                && requireNonNull(game.world().byPath("n1")).rotation().y() != 0)) {
      throw new IllegalStateException("a client did not follow the host");
    }
    games.forEach(Game::close);
  }
}
