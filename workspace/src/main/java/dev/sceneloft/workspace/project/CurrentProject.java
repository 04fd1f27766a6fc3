package dev.sceneloft.workspace.project;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.workspace.rewrite.Rewrite;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** The project in its newest {@link Epoch}. Any thread may read or advance it. */
public final class CurrentProject {
  private final AtomicReference<Epoch> epoch;

  public CurrentProject(Project project) {
    epoch = new AtomicReference<>(new Epoch(project));
  }

  public Project get() {
    return epoch().project();
  }

  public Epoch epoch() {
    return requireNonNull(epoch.get());
  }

  /** Notes a project-wide change, which open documents then catch up with. */
  public void advance(Project project, Rewrite rewrite) {
    advance(last -> last.after(project, rewrite));
  }

  public void advance(UnaryOperator<Epoch> change) {
    epoch.updateAndGet(change);
  }
}
