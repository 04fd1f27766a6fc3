package dev.sceneloft.benchmarks;

import static dev.sceneloft.benchmarks.Driver.start;
import static dev.sceneloft.benchmarks.Driver.waitFor;
import static java.util.Objects.requireNonNull;

import com.sun.management.GarbageCollectionNotificationInfo;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.workspace.install.Installation;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.locks.LockSupport;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;

/** The Coins sample in the window: what an idle editor costs, and the pauses in a game. */
final class SampleBenchmark {
  private static final Duration IDLE = Duration.ofSeconds(5);
  private static final int FRAMES = 900;

  private final Path folder;
  private final Figures figures;

  SampleBenchmark(Workloads workloads, Figures figures) {
    folder = workloads.project.root().resolve(".coins");
    this.figures = figures;
  }

  void run() {
    Project project =
        Project.open(Installation.ofThisUser().copySample("coins", folder), Components.builtIn());
    Driver editor = new Driver(project);
    waitFor(editor::isDrawn);
    // The first while is for what follows opening, such as thumbnails and compiling.
    LockSupport.parkNanos(2 * IDLE.toNanos());
    Duration before = used();
    LockSupport.parkNanos(IDLE.toNanos());
    figures.put(
        "Processor time in an idle second",
        (double) used().minus(before).toMillis() / (double) IDLE.toSeconds());

    LongAccumulator longest = new LongAccumulator(Math::max, 0);
    ManagementFactory.getGarbageCollectorMXBeans()
        .forEach(collector ->
            ((NotificationEmitter) collector)
                .addNotificationListener(
                    (notice, _) ->
                        longest.accumulate(
                            GarbageCollectionNotificationInfo.from(
                                    (CompositeData) notice.getUserData())
                                .getGcInfo()
                                .getDuration()),
                    null,
                    null));
    Replay walkthrough = Replay.read(project.find("walkthrough.jsonl"));
    start(() -> editor.workspace.launcher().start(_ -> null, walkthrough));
    waitFor(() -> requireNonNull(editor.workspace.play().frame()).number() >= FRAMES);
    figures.put("Longest collection in 15 s of Coins", (double) longest.get());
    start(editor.window::close);
  }

  private static Duration used() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
