package dev.sceneloft.workspace.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;

/** What left a file unmerged. It decides which of git's two sides is the user's own work. */
public enum GitOperation {
  MERGE(false, "your branch", "the branch that is merged in", "The merge can be committed."),
  REBASE(true, "your commit", "the branch that it is rebased onto", "The rebase can be continued."),
  PICK(false, "your branch", "the commit that is picked or reverted", "Git can go on."),
  PATCH(false, "your branch", "the patch", "Git can go on."),
  STASH(true, "your stashed work", "the branch", "Git has kept the stash, which can be dropped."),
  CARRIED(true, "your uncommitted work", "the branch", "");

  private final boolean bringsOwnWork;
  private final String mine;
  private final String theirs;
  private final String nextStep;

  GitOperation(boolean bringsOwnWork, String mine, String theirs, String nextStep) {
    this.bringsOwnWork = bringsOwnWork;
    this.mine = mine;
    this.theirs = theirs;
    this.nextStep = nextStep;
  }

  /** Whether the user's work is what git calls "theirs". */
  boolean bringsOwnWork() {
    return bringsOwnWork;
  }

  public String describeSides() {
    return "Mine is " + mine + ". Theirs is " + theirs + ".";
  }

  /** A sentence on what to do once all is resolved, or nothing. */
  public String nextStep() {
    return nextStep;
  }

  /** Git notes some operations in its folder. The others are told by the versions they left. */
  static GitOperation of(GitProcess git, String path) {
    Path folder = git.folder();
    Predicate<String> noted = name -> Files.exists(folder.resolve(name));
    String base = blob(git, ":1", path);
    // A rebase that redoes a merge has the user's work checked out.
    if (noted.test("MERGE_HEAD")) {
      return MERGE;
    } else if (isStashed(git, base, blob(git, ":3", path))) {
      return STASH;
    } else if (noted.test("rebase-merge") || noted.test("rebase-apply/rebasing")) {
      return REBASE;
    } else if (noted.test("rebase-apply")) {
      return PATCH;
    } else if (noted.test("SQUASH_MSG")) {
      return MERGE;
    } else if (noted.test("MERGE_MSG")) {
      return PICK;
    }
    // What is left is a stash that has been dropped since, "checkout -m" or "apply --3way".
    return hasRef(git, "AUTO_MERGE") || hasJustLeft(git, base, path) ? CARRIED : PATCH;
  }

  /** Whether some stash holds the change from one blob to the other. */
  private static boolean isStashed(GitProcess git, String base, String incoming) {
    String change = (base.isEmpty() ? "0".repeat(incoming.length()) : base) + " " + incoming;
    return git.textOrEmpty(
            "log",
            "--walk-reflogs",
            "--first-parent",
            "-m",
            "--raw",
            "--no-abbrev",
            "--no-renames",
            "--no-show-signature",
            "--format=",
            "refs/stash",
            "--")
        .contains(change);
  }

  /** Whether the last move of HEAD was no commit, and started from this version of the file. */
  private static boolean hasJustLeft(GitProcess git, String base, String path) {
    return base.equals(blob(git, "HEAD@{1}", path))
        && !git.textOrEmpty("log", "--walk-reflogs", "-1", "--no-show-signature", "--format=%gs")
            .startsWith("commit");
  }

  private static boolean hasRef(GitProcess git, String name) {
    return !git.textOrEmpty("rev-parse", "--verify", name).isEmpty();
  }

  private static String blob(GitProcess git, String revision, String path) {
    return git.textOrEmpty("rev-parse", "--verify", revision + ":./" + path);
  }
}
