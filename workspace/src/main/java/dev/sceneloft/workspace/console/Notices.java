package dev.sceneloft.workspace.console;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Signal;
import java.util.concurrent.CancellationException;

/** Tells the user how an action went, in the status bar and the Console. For the UI thread. */
public final class Notices {
  /** Fires when {@link #latest} has something new to say. */
  public final Signal changed = new Signal();

  private final CurrentProject currentProject;
  private final Console console;
  private Message notice = Message.log("");

  public Notices(CurrentProject currentProject, Console console) {
    this.currentProject = currentProject;
    this.console = console;
  }

  /** Adds to the Console alone. Any thread may call this. */
  public void log(Message message) {
    console.add(message);
  }

  /** The last thing that the editor had to say, for the status bar. */
  public Message latest() {
    return notice;
  }

  public void tell(String text) {
    notice = Message.log(text);
    changed.fire();
  }

  /** Takes back what {@link #tell} said, unless something else has been said since. */
  public void withdraw(String text) {
    if (notice.equals(Message.log(text))) {
      tell("");
    }
  }

  /** Says in the status bar alone why something that was typed was not taken. */
  public void hint(BadInput refusal) {
    notice = refusal.report();
    changed.fire();
  }

  /** Says something in the status bar, and keeps it in the Console. */
  public void report(Message message) {
    notice = message;
    console.add(message);
    changed.fire();
  }

  /** Reports something that could not be done. */
  public void refuse(BadInput refusal) {
    report(refusal.report());
  }

  /** Reports any failure. Documents are only ever replaced whole, so they survive it. */
  public void fail(Throwable failure) {
    switch (failure) {
      case BadInput refusal -> refuse(refusal);
      case CancellationException _ -> tell("Cancelled");
      default ->
          report(
              Message.error(
                  "internal error, which has not harmed your work: "
                      + failure
                      + (LocalFolder.log(currentProject.get(), failure)
                          ? "; the details are in " + LocalFolder.LOG
                          : "")));
    }
  }
}
